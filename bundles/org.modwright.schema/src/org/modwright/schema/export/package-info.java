/** A metamodel in the forms that other tools and people read. */
@NullMarked
package org.modwright.schema.export;

import org.jspecify.annotations.NullMarked;
