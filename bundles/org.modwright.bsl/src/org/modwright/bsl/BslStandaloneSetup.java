package org.modwright.bsl;

import org.modwright.bsl.BslStandaloneSetupGenerated;

/** Registers the language with EMF where no extension registry does. */
public class BslStandaloneSetup extends BslStandaloneSetupGenerated {}
