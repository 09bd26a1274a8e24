package org.modwright.project.onisplit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniNames;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.model.base.OniFile;

/** One call as it runs: what it reads, writes and says, and whether all of it was done. */
final class Job {
    /** Work on one input file. */
    @FunctionalInterface
    interface FileWork {
        /** The exception means that the file could not be read. */
        void on(Path file, Findings findings) throws IOException;
    }

    private final Call call;
    private final Log log;
    private final Set<Path> inputs = new HashSet<>();
    private final Map<String, String> namesByFile = new HashMap<>();
    private final Set<Path> written = new HashSet<>();
    private Path output = Path.of("");
    private boolean hasFailed;

    Job(Call call, Log log) {
        this.call = call;
        this.log = log;
    }

    Call call() {
        return call;
    }

    Log log() {
        return log;
    }

    boolean hasFailed() {
        return hasFailed;
    }

    int filesWritten() {
        return written.size();
    }

    void fail(String message) {
        log.fail(message);
        hasFailed = true;
    }

    /** For a call of the form OUT FILES: makes the folder, and gives the files. */
    List<Path> outputAndFiles() throws BadCallException {
        List<String> operands = call.operands(2, Integer.MAX_VALUE);
        List<Path> files = files(operands.subList(1, operands.size()));
        writeInto(BatchPaths.path(operands.get(0)));
        return files;
    }

    void writeInto(Path folder) throws BadCallException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            output = folder;
        } catch (IOException e) {
            throw new BadCallException("cannot make the folder " + folder + ": " + SafeFiles.reason(e));
        }
    }

    Path output() {
        return output;
    }

    /** Each once. As in OniSplit, it is enough that one of the arguments matches a file. */
    List<Path> files(List<String> patterns) throws BadCallException {
        List<Path> files = new ArrayList<>();
        List<String> idle = new ArrayList<>();
        for (String pattern : patterns) {
            List<Path> found = BatchPaths.files(pattern);
            if (found.isEmpty()) {
                idle.add(Wording.quote(pattern));
            }
            for (Path file : found) {
                if (addInput(file)) {
                    files.add(file);
                }
            }
        }
        String message = "no file matches " + Wording.either(idle);
        if (files.isEmpty()) {
            throw new BadCallException(message);
        }
        if (!idle.isEmpty()) {
            log.warn(message);
        }
        return files;
    }

    /** Whether it is new. No output may replace it. */
    boolean addInput(Path file) {
        return inputs.add(file.toAbsolutePath().normalize());
    }

    /** One bad file is reported, and the rest are done. */
    void each(List<Path> files, FileWork work) {
        for (Path file : files) {
            run(file, work);
        }
    }

    void run(Path file, FileWork work) {
        Findings findings = new Findings();
        try {
            work.on(file, findings);
        } catch (IOException e) {
            fail("cannot read " + file + ": " + SafeFiles.reason(e));
        }
        report(file, findings);
    }

    /** Only what keeps a file from being read or encoded stays an error. */
    void report(Path file, Findings findings) {
        boolean hasErrors = false;
        for (Finding finding : findings.all()) {
            if (finding.severity() == Severity.ERROR && !finding.rule().fatal()) {
                finding.as(Severity.WARNING);
            }
            hasErrors |= finding.severity() == Severity.ERROR;
        }
        log.print(findings);
        if (hasErrors) {
            fail(file + " has errors that keep it from being read or encoded");
        }
    }

    /** For findings on what is built all the same. */
    void warnOf(Findings findings) {
        for (Finding finding : findings.all()) {
            if (finding.severity() == Severity.ERROR) {
                finding.as(Severity.WARNING);
            }
        }
        log.print(findings);
    }

    /** The base name of an instance's files. Names that differ only in case get different ones. */
    String fileNameOf(String name) {
        String free = OniNames.freeFileName(
                name,
                taken -> !namesByFile
                        .getOrDefault(taken.toLowerCase(Locale.ROOT), name)
                        .equals(name));
        namesByFile.put(free.toLowerCase(Locale.ROOT), name);
        return free;
    }

    void write(OniFile file) {
        write(fileNameOf(file.getName()) + ".oni", out -> OniWriter.write(file, out));
    }

    void write(Map<String, byte[]> files) {
        files.forEach((name, bytes) -> write(name, out -> out.write(bytes)));
    }

    /** Into the output folder. As in OniSplit, a file that is there is replaced; but never an input. */
    void write(String name, SafeFiles.Content content) {
        try {
            Path file = output.resolve(name);
            if (inputs.contains(file.toAbsolutePath().normalize())) {
                throw new IOException("it is one of the inputs; choose another output folder");
            }
            SafeFiles.stream(file, content);
            written.add(file);
        } catch (IOException e) {
            fail("cannot write " + output.resolve(name) + ": " + SafeFiles.reason(e));
        } catch (InvalidPathException e) {
            fail("this system cannot name a file " + Wording.quote(name));
        }
    }

    /** For files that were written by other means. */
    void wrote(Collection<Path> files) {
        written.addAll(files);
    }
}
