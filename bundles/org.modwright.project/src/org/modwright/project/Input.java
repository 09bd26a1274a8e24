package org.modwright.project;

import java.nio.file.Path;
import java.util.List;
import org.modwright.core.finding.Findings;

/**
 * One file that has been read.
 *
 * @param assets none if it could not be read in full; of a level file, those that could
 */
public record Input(Path file, List<Asset> assets, Findings findings) {}
