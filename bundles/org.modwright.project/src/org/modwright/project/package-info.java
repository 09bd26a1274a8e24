/** A mod as a whole: finding, reading, checking and writing its files. Every front end works through this. */
@NullMarked
package org.modwright.project;

import org.jspecify.annotations.NullMarked;
