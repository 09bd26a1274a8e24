/** XmlTools' .oni-patch files: reading, applying and making them. */
@NullMarked
package org.modwright.project.patch;

import org.jspecify.annotations.NullMarked;
