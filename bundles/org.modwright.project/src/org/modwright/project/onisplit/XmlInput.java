package org.modwright.project.onisplit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.xml.OniXmlReader;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/**
 * An XML file of -create, read and checked.
 *
 * @param forgiven the mistakes in spite of which OniSplit reads it, and which therefore only warn
 * @param linked the files that it links by their paths
 */
record XmlInput(Optional<Sourced<OniFile>> file, Findings findings, Findings forgiven, List<Path> linked) {
    /** After a mistake it is read a second time, as leniently as OniSplit does. */
    static XmlInput read(Path path) throws IOException {
        Findings findings = new Findings();
        Source source = TextDecoder.decode(path.toString(), SafeFiles.read(path), findings);
        List<Path> linked = new ArrayList<>();
        Findings strict = new Findings();
        Optional<Sourced<OniFile>> file = parse(path, source, false, strict, linked);
        boolean isForgiven = false;
        if (strict.hasFatal()) {
            Findings lenient = new Findings();
            file = parse(path, source, true, lenient, linked);
            isForgiven = !lenient.hasFatal();
        }
        if (!isForgiven) {
            findings.addAll(strict);
        }
        if (file.isPresent() && !findings.hasFatal()) {
            new OniAsset(file.get()).check(Optional.empty(), findings);
        }
        return new XmlInput(file, findings, isForgiven ? strict : new Findings(), linked);
    }

    private static Optional<Sourced<OniFile>> parse(
            Path path, Source source, boolean isLenient, Findings findings, List<Path> linked) {
        try {
            XmlCursor cursor = new XmlCursor(source, findings);
            XmlElement root = cursor.nextChild();
            return root == null
                    ? Optional.empty()
                    : new OniXmlReader(path, isLenient ? cursor.lenient() : cursor).read(root, linked::add);
        } catch (MalformedXmlException reported) {
            return Optional.empty();
        }
    }
}
