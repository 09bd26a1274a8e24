/** OniSplit's command line, with its file names and its layout of outputs. */
@NullMarked
package org.modwright.project.onisplit;

import org.jspecify.annotations.NullMarked;
