package org.modwright.dsl.scoping;

import org.eclipse.xtext.naming.IQualifiedNameConverter;
import org.eclipse.xtext.naming.QualifiedName;

/** The games' names have no parts: a dot in one is a letter like any other. */
public class FlatNames implements IQualifiedNameConverter {
    @Override
    public String toString(QualifiedName name) {
        return name.getFirstSegment();
    }

    @Override
    public QualifiedName toQualifiedName(String text) {
        return QualifiedName.create(text);
    }
}
