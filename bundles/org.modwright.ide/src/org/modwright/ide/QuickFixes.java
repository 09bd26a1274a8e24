package org.modwright.ide;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Source;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Language;
import org.modwright.ide.text.Span;
import org.modwright.schema.check.ModelRepair;

/** The repairs of a document's findings, as edits. */
record QuickFixes(Document document, Language language, List<Finding> findings, Optional<Source> settings) {
    private record Fix(String title, List<Edit> edits, Source edited) {}

    /** For each finding on the lines of a selection, its fixes; and one for all of its rule, if there are more. */
    List<CodeAction> at(Span selection) {
        int firstLine = document.source().lineOf(selection.start());
        int lastLine = document.source().lineOf(selection.end());
        List<CodeAction> actions = new ArrayList<>();
        List<Finding> here = findings.stream()
                .filter(finding ->
                        finding.place().line() >= firstLine && finding.place().line() <= lastLine)
                .toList();
        here.forEach(finding -> fixesOf(finding).forEach(fix -> actions.add(action(fix, List.of(finding)))));
        here.stream().map(Finding::rule).distinct().forEach(rule -> {
            // A finding with several fixes needs a person to choose.
            Map<Finding, List<Fix>> fixes = new LinkedHashMap<>();
            findings.stream()
                    .filter(finding -> finding.rule().equals(rule))
                    .forEach(finding -> fixes.put(finding, fixesOf(finding)));
            fixes.values()
                    .removeIf(choices ->
                            choices.size() != 1 || !choices.get(0).edited().equals(document.source()));
            Set<Edit> edits = new LinkedHashSet<>();
            fixes.values().removeIf(choices -> !addIfApart(choices.get(0).edits(), edits));
            List<Finding> kind = List.copyOf(fixes.keySet());
            if (kind.size() > 1) {

                actions.add(action(
                        new Fix(
                                "Fix all " + kind.size() + " of " + rule.id() + " in this file",
                                List.copyOf(edits),
                                document.source()),
                        kind));
            }
        });
        here.stream()
                .filter(finding -> !finding.rule().fatal())
                .collect(Collectors.groupingBy(Finding::rule, LinkedHashMap::new, Collectors.toList()))
                .forEach((rule, alike) -> addSilencing(rule, alike, actions));
        return actions;
    }

    private void addSilencing(Rule rule, List<Finding> alike, List<CodeAction> actions) {
        List<Edit> comments = alike.stream()
                .filter(finding ->
                        finding.place().source().name().equals(document.source().name()))
                .flatMap(finding -> Silencing.at(finding).stream())
                .distinct()
                .toList();
        if (!comments.isEmpty()) {
            actions.add(action(new Fix("Silence " + rule.id() + " here", comments, document.source()), alike));
        }
        settings.ifPresent(toml -> actions.add(action(
                new Fix(
                        "Silence " + rule.id() + " in this project",
                        List.of(Silencing.inProject(rule, toml.text())),
                        toml),
                alike)));
    }

    private List<Fix> fixesOf(Finding finding) {
        List<Fix> fixes = new ArrayList<>();
        if (finding.repair() instanceof Repair.Respell respell) {
            respell.choices()
                    .forEach(choice -> fixes.add(new Fix(
                            "Change to " + choice,
                            language.respell(finding.place(), respell.written(), choice),
                            document.source())));
        } else if (finding.repair() instanceof ModelRepair repair) {
            String title =
                    repair instanceof ModelRepair.Rederive ? "Recompute the bounds" : String.valueOf(finding.fix());
            fixes.add(new Fix(title, language.editsFor(repair), document.source()));
        } else if (finding.repair() instanceof Repair.Rewrite rewrite) {
            List<Edit> edits = rewrite.changes().stream()
                    .map(change -> new Edit(
                            new Span(change.place().start(), change.place().end()), change.text()))
                    .toList();
            fixes.add(new Fix(
                    String.valueOf(finding.fix()),
                    edits,
                    rewrite.changes().get(0).place().source()));
        }
        fixes.removeIf(fix -> fix.edits().isEmpty());
        return fixes;
    }

    /** Edits that overlap cannot be made in one step. */
    private static boolean addIfApart(List<Edit> more, Set<Edit> edits) {
        boolean areApart = more.stream()
                .allMatch(edit -> edits.contains(edit)
                        || edits.stream()
                                .noneMatch(other -> other.span().start()
                                                < edit.span().end()
                                        && edit.span().start() < other.span().end()));
        if (areApart) {
            edits.addAll(more);
        }
        return areApart;
    }

    private static CodeAction action(Fix fix, List<Finding> mended) {
        Source edited = fix.edited();
        List<Edit> edits = fix.edits().stream()
                .sorted(Comparator.comparingInt(edit -> edit.span().start()))
                .toList();
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(Diagnostics.of(mended));
        action.setEdit(
                new WorkspaceEdit(Map.of(Positions.uriOf(Path.of(edited.name())), Positions.editsOf(edited, edits))));
        return action;
    }
}
