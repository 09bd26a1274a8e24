package org.modwright.cli;

import java.lang.invoke.MethodHandles;
import java.text.DateFormat;
import java.util.Locale;
import org.eclipse.emf.common.EMFPlugin;
import org.eclipse.emf.ecore.impl.EPackageRegistryImpl;

/**
 * Starts what EMF stands on, on another core, while the command finds its files. Ecore itself is left alone: its classes
 * wait for each other as they are initialised, so two threads could lock there.
 */
final class Preloading extends Thread {
    private Preloading() {
        super("preloading");
        setDaemon(true);
    }

    static void begin() {
        // EMF's default is a registry for each class loader, and there is only one.
        System.setProperty("org.eclipse.emf.ecore.EPackage.Registry.INSTANCE", EPackageRegistryImpl.class.getName());
        // Nothing is printed in the user's language, so the JDK need not open its tables of languages.
        System.setProperty("java.locale.providers", "SPI");
        new Preloading().start();
    }

    @Override
    public void run() {
        try {
            MethodHandles.lookup().ensureInitialized(EMFPlugin.class);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        // EMF's factories make date formats.
        DateFormat.getDateInstance(DateFormat.SHORT, Locale.ENGLISH);
    }
}
