package org.modwright.project.onisplit;

import java.util.List;
import org.modwright.core.text.Wording;

/** Carries out OniSplit's arguments. */
public final class OniSplitCall {
    private OniSplitCall() {}

    /** Whether all was done. The arguments are without a leading -silent, which is the log's business. */
    public static boolean run(List<String> arguments, String version, Log log) {
        // No exception reaches the user in any case.
        List<String> rest = arguments.indexOf("-noexcept") == 0 ? arguments.subList(1, arguments.size()) : arguments;
        try {
            Call call = new Call(rest.isEmpty() ? List.of("-help") : rest);
            for (String complaint : call.idleOptions()) {
                log.warn(complaint);
            }
            Job job = new Job(call, log);
            try (Binaries binaries = new Binaries(job)) {
                run(job, binaries, version);
            }
            if (call.command().writes()) {
                log.print("Wrote " + Wording.count(job.filesWritten(), "file") + ".");
            }
            return !job.hasFailed();
        } catch (BadCallException e) {
            log.fail(String.valueOf(e.getMessage()));
            return false;
        }
    }

    private static void run(Job job, Binaries binaries, String version) throws BadCallException {
        switch (job.call().command()) {
            case EXPORT -> new Extraction(job, binaries).unpack();
            case LIST -> new Extraction(job, binaries).list();
            case IMAGES -> new Extraction(job, binaries).images();
            case MEDIA -> new Extraction(job, binaries).media();
            case XML -> new XmlExtraction(job, binaries).run();
            case MODELS -> new ModelExtraction(job, binaries).run();
            case IMPORT, PACK -> new Packing(job, binaries).run();
            case DEPS, COPY, MOVE -> new Transfer(job).run();
            case CREATE -> new Creation(job).run();
            case LEVEL -> new LevelCreation(job, binaries).levels();
            case ENVIRONMENT -> new LevelCreation(job, binaries).environment();
            case GRIDS -> new LevelCreation(job, binaries).grids();
            case FILMS -> new LevelCreation(job, binaries).films();
            case ROOMS -> new RoomDraft(job).run();
            case HELP -> Help.print(job);
            case VERSION -> Help.printVersion(job.log(), version);
        }
    }
}
