/** What the game does with a bad model, as checks on the file model. */
@NullMarked
package org.modwright.gmod.rules;

import org.jspecify.annotations.NullMarked;
