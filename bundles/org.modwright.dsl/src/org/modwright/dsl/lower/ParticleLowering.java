package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.PARTICLES_DECL__PARTICLES;
import static org.modwright.dsl.ast.AstPackage.Literals.PARTICLE_DECL__DECAL_SCALE;
import static org.modwright.dsl.ast.AstPackage.Literals.PARTICLE_DECL__FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.PARTICLE_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.PARTICLE_DECL__PARTICLE_CLASS;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__POSITION;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE_ARRAY__PARTICLES;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__DECAL_SCALE;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__FLAGS;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__PARTICLE_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__TAG;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__TRANSFORM;

import java.util.List;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.dsl.ast.ParticleDecl;
import org.modwright.dsl.ast.ParticlesDecl;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;

/** Placed particles. */
final class ParticleLowering {
    private final OniLowering unit;
    private final Statements statements;
    private final Values values;

    ParticleLowering(OniLowering unit) {
        this.unit = unit;
        statements = unit.statements();
        values = unit.values();
    }

    void fill(ParticleArray array, ParticlesDecl syntax) {
        addAll(array, syntax.getParticles());
        statements.from(array, PARTICLE_ARRAY__PARTICLES, syntax, PARTICLES_DECL__PARTICLES);
        unit.apply(syntax.getSettings(), array);
    }

    void addAll(ParticleArray array, List<ParticleDecl> particles) {
        particles.forEach(particle -> array.getParticles().add(lower(particle)));
    }

    private Particle lower(ParticleDecl syntax) {
        if (syntax.eContainer() instanceof ObjectDecl) {
            Ownership.PARTICLE_IN_OBJECT.check(syntax, statements);
        }
        Particle particle = unit.make(LevelFactory.eINSTANCE.createParticle(), syntax);
        values.copy(syntax, PARTICLE_DECL__NAME, particle, PARTICLE__TAG);
        values.copy(syntax, PARTICLE_DECL__PARTICLE_CLASS, particle, PARTICLE__PARTICLE_CLASS);
        particle.setTransform(Placements.poseOf(syntax, values).matrix());
        statements.from(particle, PARTICLE__TRANSFORM, syntax, PLACED__POSITION);
        particle.setDecalScale(OniDefaults.decalScale());
        values.copy(syntax, PARTICLE_DECL__DECAL_SCALE, particle, PARTICLE__DECAL_SCALE);
        values.copy(syntax, PARTICLE_DECL__FLAGS, particle, PARTICLE__FLAGS);
        unit.apply(syntax.getSettings(), particle);
        return particle;
    }
}
