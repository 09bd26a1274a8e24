/** What can be seen of an AKEV. It takes a wrong file too, and leaves out what cannot be drawn. */
@NullMarked
package org.modwright.oni.environment;

import org.jspecify.annotations.NullMarked;
