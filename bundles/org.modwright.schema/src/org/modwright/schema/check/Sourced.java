package org.modwright.schema.check;

import org.eclipse.emf.ecore.EObject;

/** A file model, and where its parts came from. */
public record Sourced<T extends EObject>(T model, Origins origins) {}
