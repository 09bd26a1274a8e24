package org.modwright.dsl;

/** Registers the language with EMF where no extension registry does. */
public class ModwStandaloneSetup extends ModwStandaloneSetupGenerated {}
