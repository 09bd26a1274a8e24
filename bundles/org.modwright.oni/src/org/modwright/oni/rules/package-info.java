/** What the game does with bad data, as checks on the file model. */
@NullMarked
package org.modwright.oni.rules;

import org.jspecify.annotations.NullMarked;
