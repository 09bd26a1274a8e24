/** The modwright command. It only parses arguments and prints; docs/command-line.md is its contract. */
@NullMarked
package org.modwright.cli;

import org.jspecify.annotations.NullMarked;
