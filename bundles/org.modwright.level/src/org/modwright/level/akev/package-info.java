/** How an AKEV packs its parts: what the compiler, the rules and the path search share. */
@NullMarked
package org.modwright.level.akev;

import org.jspecify.annotations.NullMarked;
