package org.modwright.level.master;

import static org.modwright.oni.model.game.GamePackage.Literals.FILM_FRAME__MOUSE_DELTA;
import static org.modwright.oni.model.game.GamePackage.Literals.FILM_FRAME__PRESSED_KEYS;
import static org.modwright.oni.model.game.GamePackage.Literals.FILM_FRAME__TIME;
import static org.modwright.oni.model.game.GamePackage.Literals.FILM__FRAMES;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.game.Film;
import org.modwright.oni.model.game.FilmFrame;
import org.modwright.oni.model.game.GameFactory;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;

/** Reads a film as a level project has it: in XML of any version, or as the game records it. */
public final class Films {
    private static final int NAME_SIZE = 128;
    private static final int UNUSED_SIZE = 28;
    private static final int HEADER_SIZE = 2 * NAME_SIZE + 8 * Float.BYTES + UNUSED_SIZE + Integer.BYTES;
    private static final int FRAME_SIZE = 24;

    private Films() {}

    static Optional<Sourced<OniFile>> ofXml(Source source, Findings findings) {
        Origins origins = new Origins(source);
        List<OniFile> films = new ArrayList<>();
        Elements.readFile(
                origins,
                findings,
                (xml, root) -> xml.dispatch("a film", root, Map.of("FILM", element -> {
                    String name = element.attributes().getOrDefault("Name", "");
                    films.add(OniFiles.of(
                            name.isEmpty()
                                    ? OniNames.ofFile(Path.of(source.name()), "FILM")
                                    : OniNames.withTag("FILM", name),
                            List.of(read(xml, element))));
                })));
        return films.stream().findFirst().map(film -> new Sourced<>(film, origins));
    }

    private static Film read(Elements xml, XmlElement element) throws MalformedXmlException {
        Film film = xml.make(GameFactory.eINSTANCE.createFilm(), element);
        Map<String, Elements.Handler> handlers = new HashMap<>();
        StructLayout.of(film)
                .fields()
                .forEach(field -> handlers.put(field.xml().name(), xml.into(film, field.feature())));
        Elements.Handler frame = child -> film.getFrames().add(readFrame(xml, child));
        handlers.put(
                StructLayout.of(film).field(FILM__FRAMES).xml().name(),
                child -> xml.children(child, Map.of("Frame", frame, "FILMFrame", frame)));
        xml.children(element, handlers);
        return film;
    }

    private static FilmFrame readFrame(Elements xml, XmlElement element) throws MalformedXmlException {
        FilmFrame frame = xml.make(GameFactory.eINSTANCE.createFilmFrame(), element);
        xml.children(
                element,
                Map.of(
                        "Time", xml.into(frame, FILM_FRAME__TIME),
                        "Frame", xml.into(frame, FILM_FRAME__TIME),
                        "Keys", xml.into(frame, FILM_FRAME__PRESSED_KEYS),
                        "MouseDelta", xml.into(frame, FILM_FRAME__MOUSE_DELTA),
                        "MouseDeltaX",
                                child -> frame.setMouseDelta(
                                        new float[] {xml.floats(child, 1)[0], frame.getMouseDelta()[1]}),
                        "MouseDeltaY",
                                child -> frame.setMouseDelta(
                                        new float[] {frame.getMouseDelta()[0], xml.floats(child, 1)[0]})));
        return frame;
    }

    /** The game's own recording is big-endian. Nothing after a finding. */
    public static Optional<Sourced<OniFile>> ofRecording(NamedFile file, byte[] bytes, Findings findings) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int count = bytes.length < HEADER_SIZE ? -1 : in.getInt(HEADER_SIZE - Integer.BYTES);
        if (count < 0 || count > (bytes.length - HEADER_SIZE) / FRAME_SIZE) {
            findings.report(
                    InputRules.MISSING_FILE,
                    file.place(),
                    Wording.quote(file.path()) + " is no film that the game has recorded, or is cut short");
            return Optional.empty();
        }
        Film film = StructLayout.blank(GameFactory.eINSTANCE.createFilm());
        for (int index = 0; index < 2; index++) {
            String name = ByteText.decode(bytes, index * NAME_SIZE, NAME_SIZE).split("\0", -1)[0];
            film.getAnimations().set(index, name.isEmpty() ? Link.NONE : OniNames.link("TRAM", name));
        }
        in.position(2 * NAME_SIZE);
        film.setPosition(new float[] {in.getFloat(), in.getFloat(), in.getFloat()});
        film.setFacing(in.getFloat());
        film.setDesiredFacing(in.getFloat());
        film.setHeadFacing(in.getFloat());
        film.setHeadPitch(in.getFloat());
        film.setFrameCount(in.getInt());
        for (int index = 0; index < count; index++) {
            in.position(HEADER_SIZE + index * FRAME_SIZE);
            FilmFrame frame = StructLayout.blank(GameFactory.eINSTANCE.createFilmFrame());
            frame.setMouseDelta(new float[] {in.getFloat(), in.getFloat()});
            frame.setPressedKeys(in.getLong());
            frame.setTime(in.getInt());
            film.getFrames().add(frame);
        }
        return file.resolve().map(path -> MasterLevel.fileOf(OniNames.ofFile(path, "FILM"), film, file.place()));
    }
}
