package org.modwright.dsl.scoping;

import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.util.OnChangeEvictingCache;

/** A parsed source never changes, so its cache need not listen to every object in it, as Xtext's own does. */
public class LastingCache extends OnChangeEvictingCache {
    private static final class OfResourceAlone extends CacheAdapter {
        @Override
        protected void addAdapter(Notifier child) {}
    }

    @Override
    public CacheAdapter getOrCreate(Resource resource) {
        if (EcoreUtil.getAdapter(resource.eAdapters(), OnChangeEvictingCache.class) == null) {
            resource.eAdapters().add(new OfResourceAlone());
        }
        return super.getOrCreate(resource);
    }
}
