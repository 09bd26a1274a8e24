package org.modwright.cli;

import java.text.SimpleDateFormat;
import java.util.Locale;
import org.eclipse.emf.common.EMFPlugin;
import org.eclipse.emf.ecore.impl.EPackageRegistryImpl;

/**
 * Starts what EMF stands on, on another core, while the command finds its files. That is a fifth of a short command.
 * Ecore itself is left alone: its classes wait for each other as they are initialised, so two threads could lock there.
 */
final class Preloading extends Thread {
    private Preloading() {
        super("preloading");
        setDaemon(true);
    }

    static void begin() {
        // EMF's default is a registry for each class loader, and there is only one.
        System.setProperty("org.eclipse.emf.ecore.EPackage.Registry.INSTANCE", EPackageRegistryImpl.class.getName());
        new Preloading().start();
    }

    @Override
    public void run() {
        if (!EMFPlugin.IS_ECLIPSE_RUNNING) {
            // Each of EMF's factories has date formats, which need the JDK's calendar and time zones.
            var unused = new SimpleDateFormat("", Locale.ENGLISH);
        }
    }
}
