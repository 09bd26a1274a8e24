package org.modwright.workbench;

import java.util.List;
import java.util.function.Function;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.jspecify.annotations.Nullable;

/** A tree of one type of node, whose input is the list of its roots. */
public final class TreeContent<T> implements ITreeContentProvider {
    private final Class<T> type;
    private final Function<T, List<? extends T>> children;

    public TreeContent(Class<T> type, Function<T, List<? extends T>> children) {
        this.type = type;
        this.children = children;
    }

    @Override
    public Object[] getElements(Object roots) {
        return ((List<?>) roots).toArray();
    }

    @Override
    public Object[] getChildren(Object node) {
        return children.apply(type.cast(node)).toArray();
    }

    @Override
    public @Nullable Object getParent(Object node) {
        return null;
    }

    @Override
    public boolean hasChildren(Object node) {
        return !children.apply(type.cast(node)).isEmpty();
    }
}
