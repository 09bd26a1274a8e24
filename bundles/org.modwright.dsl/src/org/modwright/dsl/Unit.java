package org.modwright.dsl;

import org.eclipse.emf.ecore.EObject;
import org.modwright.schema.check.Origins;

/**
 * What one declaration builds.
 *
 * @param name with its tag, if it is Oni's
 * @param model an Oni file or a Golgotha model
 */
public record Unit(String name, EObject model, Origins origins) {}
