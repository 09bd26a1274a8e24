/** What the Generic Editor needs to edit .modw and XML, each part fed by the language server. */
@NullMarked
package org.modwright.workbench.editor;

import org.jspecify.annotations.NullMarked;
