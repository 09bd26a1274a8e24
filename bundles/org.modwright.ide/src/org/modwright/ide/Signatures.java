package org.modwright.ide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Formal;
import org.modwright.bsl.check.Namespace;
import org.modwright.ide.bsl.Caret;
import org.modwright.ide.bsl.Help;

/** Signature help in the protocol's form. */
final class Signatures {
    private Signatures() {}

    static Optional<SignatureHelp> at(String text, int offset, Namespace names) {
        return Caret.in(text, offset).callIn(names).map(Signatures::of);
    }

    private static SignatureHelp of(Caret.OpenCall call) {
        Definition callee = call.callee();
        String label = callee.signature();
        List<ParameterInformation> parameters = new ArrayList<>();
        int at = label.indexOf('(');
        for (Formal parameter : callee.parameters()) {
            int start = label.indexOf(parameter.label(), at);
            at = start + parameter.label().length();
            ParameterInformation information = new ParameterInformation();
            information.setLabel(Tuple.two(start, at));
            information.setDocumentation(Help.text(parameter));
            parameters.add(information);
        }
        int active = call.parameter().isPresent() ? Math.min(call.index(), parameters.size() - 1) : call.index();
        return new SignatureHelp(List.of(new SignatureInformation(label, Help.text(callee), parameters)), 0, active);
    }
}
