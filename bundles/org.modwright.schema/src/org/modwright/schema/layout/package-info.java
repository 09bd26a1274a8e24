/** What the annotations of a metamodel say about each class and field. */
@NullMarked
package org.modwright.schema.layout;

import org.jspecify.annotations.NullMarked;
