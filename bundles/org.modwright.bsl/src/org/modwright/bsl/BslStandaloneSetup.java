package org.modwright.bsl;

/** Registers the language with EMF where no extension registry does. */
public class BslStandaloneSetup extends BslStandaloneSetupGenerated {}
