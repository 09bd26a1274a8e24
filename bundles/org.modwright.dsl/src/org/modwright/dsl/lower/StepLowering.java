package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_PATH_DECL__STEPS;
import static org.modwright.oni.model.patrol.PatrolPackage.Literals.PATROL_PATH_DATA__POINTS;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.dsl.ast.EventDecl;
import org.modwright.dsl.ast.LoopDecl;
import org.modwright.dsl.ast.ObjectRef;
import org.modwright.dsl.ast.PlacedDecl;
import org.modwright.dsl.ast.PlacedPathDecl;
import org.modwright.dsl.ast.PointDecl;
import org.modwright.dsl.scoping.PlacedMeanings;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.patrol.PatrolFactory;
import org.modwright.oni.model.patrol.PatrolLoop;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolPoint;
import org.modwright.oni.model.placed.ObjectEvent;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** The points of patrol paths, and the events of doors, consoles and triggers. */
record StepLowering(ObjectIds ids, Values values, Settings settings) {
    void addPoints(PatrolPathData path, PlacedPathDecl syntax) {
        for (EObject step : syntax.getSteps()) {
            if (step instanceof LoopDecl block) {
                PatrolLoop loop =
                        values.statements().from(StructLayout.blank(PatrolFactory.eINSTANCE.createPatrolLoop()), block);
                block.getPoints().forEach(point -> loop.getPoints().add((PatrolPoint) lower(point)));
                path.getPoints().add(loop);
            } else {
                path.getPoints().add((PatrolPoint) lower(step));
            }
        }
        values.statements().from(path, PATROL_PATH_DATA__POINTS, syntax, PLACED_PATH_DECL__STEPS);
    }

    void addEvents(ObjectData data, PlacedDecl syntax) {
        ObjectKind.eventsOf(data).ifPresent(events -> {
            for (EventDecl declared : EcoreUtil2.typeSelect(syntax.eContents(), EventDecl.class)) {
                ObjectEvent event = (ObjectEvent) lower(declared);
                settings.apply(declared.getSettings(), event);
                events.add(event);
            }
            values.statements()
                    .from(
                            data,
                            data.eClass().getEStructuralFeature("events"),
                            syntax,
                            syntax.eClass().getEStructuralFeature("events"));
        });
    }

    private EObject lower(EObject syntax) {
        StructLayout layout = PlacedMeanings.stepOf(syntax).orElseThrow();
        EObject step = values.statements().from(layout.create(), syntax);
        List<FieldLayout> fields = layout.fields();
        int given = 0;
        if (syntax instanceof PointDecl point && point.getPosition() != null) {
            for (float coordinate : values.tuple(point.getPosition(), 3)) {
                fields.get(given++).set(step, List.of(new float[] {coordinate}));
            }
        }
        for (ObjectRef reference : EcoreUtil2.typeSelect(syntax.eContents(), ObjectRef.class)) {
            ids.copy(reference, new Slot(step, fields.get(given++), 0));
        }
        for (FieldLayout field : fields.subList(given, fields.size())) {
            values.copy(
                    syntax,
                    syntax.eClass().getEStructuralFeature(field.feature().getName()),
                    step,
                    field.feature());
        }
        return step;
    }
}
