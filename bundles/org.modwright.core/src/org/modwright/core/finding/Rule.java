package org.modwright.core.finding;

/**
 * One kind of mistake.
 *
 * @param id never changes once released, since projects and scripts refer to it
 * @param fatal whether the input cannot be read in full or cannot be encoded, so that nothing may be written from it
 * @param reason when the rule applies
 * @param effect what the game does with such a file
 * @param remedy what to change
 */
public record Rule(String id, Severity severity, boolean fatal, String reason, String effect, String remedy) {}
