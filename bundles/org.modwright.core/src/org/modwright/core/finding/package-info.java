/** What is wrong with a file, where, and what to do about it. */
@NullMarked
package org.modwright.core.finding;

import org.jspecify.annotations.NullMarked;
