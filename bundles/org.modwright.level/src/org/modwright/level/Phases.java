package org.modwright.level;

/** Is told how far a long job has come: often, and only on the thread that started it. What it throws ends the job. */
@FunctionalInterface
public interface Phases {
    Phases NONE = (phase, done, total) -> {};

    /** The phase is named as it is shown, such as "building the octree". */
    void reached(String phase, int done, int total);
}
