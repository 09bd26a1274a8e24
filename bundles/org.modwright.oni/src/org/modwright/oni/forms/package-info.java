/** Special forms: models of what the plain templates hold as bytes, and their codecs. */
@NullMarked
package org.modwright.oni.forms;

import org.jspecify.annotations.NullMarked;
