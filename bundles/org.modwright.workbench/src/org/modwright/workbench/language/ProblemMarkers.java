package org.modwright.workbench.language;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Background;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Resources;

/** Turns diagnostics into markers. A problem that stays keeps its marker, and so its selection in the Problems view. */
final class ProblemMarkers {
    private final Map<String, List<Diagnostic>> waiting = new ConcurrentHashMap<>();
    private final ListenerList<Runnable> listeners = new ListenerList<>();
    private final Job job = Job.createSystem("Marking problems", (ICoreRunnable) monitor -> {
        ResourcesPlugin.getWorkspace().run(this::markAll, null, IWorkspace.AVOID_UPDATE, monitor);
        notifyListeners();
    });
    private volatile boolean isStopped;

    void update(PublishDiagnosticsParams published) {
        if (!isStopped) {
            waiting.put(published.getUri(), published.getDiagnostics());
            job.schedule();
        }
    }

    void notifyListeners() {
        Background.onUi(() -> listeners.forEach(Runnable::run));
    }

    ListenerList<Runnable> listeners() {
        return listeners;
    }

    void stop() {
        isStopped = true;
        job.cancel();
    }

    private void markAll(IProgressMonitor monitor) throws CoreException {
        for (String uri : List.copyOf(waiting.keySet())) {
            List<Diagnostic> diagnostics = Objects.requireNonNull(waiting.remove(uri));
            Optional<IFile> file = Resources.fileAt(Resources.pathOf(uri));
            try {
                if (file.isPresent() && !monitor.isCanceled()) {
                    // The server reads the disk, so it may know a new file first, and it sends no diagnostics twice.
                    if (!file.get().exists() && !diagnostics.isEmpty()) {
                        file.get().refreshLocal(IResource.DEPTH_ZERO, null);
                    }
                    mark(file.get(), diagnostics);
                }
            } catch (CoreException failure) {
                // A file that has just gone needs no markers.
                if (file.get().exists()) {
                    throw failure;
                }
            }
        }
    }

    private static void mark(IFile file, List<Diagnostic> diagnostics) throws CoreException {
        Map<Optional<Problem>, Deque<IMarker>> old = new HashMap<>();
        for (IMarker marker : file.findMarkers(Ids.PROBLEM, false, IResource.DEPTH_ZERO)) {
            old.computeIfAbsent(Problem.of(marker), none -> new ArrayDeque<>()).add(marker);
        }
        ITextFileBuffer buffer =
                FileBuffers.getTextFileBufferManager().getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
        for (Diagnostic diagnostic : diagnostics) {
            Problem problem = Problem.of(diagnostic);
            Map<String, Object> attributes = new HashMap<>(problem.attributes());
            attributes.putAll(
                    problem.offset() < 0
                            ? placeOf(diagnostic.getRange(), buffer)
                            : Map.of(IMarker.LOCATION, String.format(Locale.ROOT, "0x%x", problem.offset())));
            IMarker same =
                    old.getOrDefault(Optional.of(problem), new ArrayDeque<>()).poll();
            if (same == null) {
                file.createMarker(Ids.PROBLEM, attributes);
            } else if (!attributes.equals(same.getAttributes())) {
                same.setAttributes(attributes);
            }
        }
        file.getWorkspace()
                .deleteMarkers(old.values().stream().flatMap(Deque::stream).toArray(IMarker[]::new));
    }

    /** A closed file has only the line. Its diagnostics are sent again when it is opened. */
    private static Map<String, Object> placeOf(Range range, @Nullable ITextFileBuffer buffer) {
        int line = range.getStart().getLine() + 1;
        if (buffer == null) {
            return Map.of(IMarker.LINE_NUMBER, line);
        }
        IDocument document = buffer.getDocument();
        IRegion region = Ranges.regionOf(document, range);
        // An empty stretch could not be underlined.
        int end = Math.min(document.getLength(), region.getOffset() + Math.max(1, region.getLength()));
        return Map.of(
                IMarker.LINE_NUMBER,
                line,
                IMarker.CHAR_START,
                Math.max(0, Math.min(region.getOffset(), end - 1)),
                IMarker.CHAR_END,
                end);
    }
}
