package org.modwright.workbench.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.render.Camera;
import org.modwright.workbench.Ids;
import org.modwright.workbench.preview.PreviewView;
import org.modwright.workbench.preview.Viewport;

class PreviewTest extends WorkbenchCase {
    private static final String YARD = """
            level yard {
              environment AKEVyard
              object left {
                script 1
                geometry slab
                at (-20, /* floor */ 0, 0) // west
              }
              object right { script 2 geometry slab at (20, 0, 0) }
            }
            mesh slab {
              texture TXMPstone
              vertex (-9, 0, 9) vertex (9, 0, 9) vertex (9, 0, -9) vertex (-9, 0, -9)
              quad 0 1 2 3
            }
            """;
    private static final Vector LEFT = new Vector(-20, 0, 0);
    private static final Vector RIGHT = new Vector(20, 0, 0);

    private Editor editor;
    private PreviewView view;
    private Viewport viewport;

    @AfterEach
    void closeTheView() {
        System.clearProperty("modwright.renderer");
        Ui.run(() -> Ui.page().hideView(view));
    }

    @Test
    void aClickSelectsTheSourceAndADragRewritesItAsOneStep() throws Exception {
        showTheYard();
        mouse(SWT.MouseDown, LEFT);
        mouse(SWT.MouseUp, LEFT);
        assertThat(Ui.get(() -> editor.widget().getSelectionText())).isEqualTo("object left {");

        Vector goal = new Vector(-10, 0, 15);
        mouse(SWT.MouseDown, LEFT);
        mouse(SWT.MouseMove, goal);
        mouse(SWT.MouseUp, goal);
        Matcher position = Pattern.compile("at \\((\\S+), /\\* floor \\*/ 0, (\\S+)\\) // west")
                .matcher(editor.text());
        assertThat(position.find()).isTrue();
        assertThat(new Vector(Double.parseDouble(position.group(1)), 0, Double.parseDouble(position.group(2)))
                        .minus(goal)
                        .length())
                .isLessThan(1.5);
        Ui.await(
                "the picture to follow", () -> viewport.visible().bounds().max().z() > 20);

        Ui.command(IWorkbenchCommandConstants.EDIT_UNDO);
        Ui.await("the undo", () -> editor.text().equals(YARD));
    }

    @Test
    void draggingWhatIsNotSelectedOnlyTurnsTheCamera() throws Exception {
        showTheYard();
        double yaw = Ui.get(() -> viewport.view().camera().yaw());
        mouse(SWT.MouseDown, LEFT);
        mouse(SWT.MouseMove, RIGHT);
        mouse(SWT.MouseUp, RIGHT);
        assertThat(Ui.get(() -> viewport.view().camera().yaw())).isNotEqualTo(yaw);
        assertThat(editor.text()).isEqualTo(YARD);
    }

    @Test
    void thePictureFollowsTheTextAndMarksItsMistakes() throws Exception {
        assertFollowsTheText();
    }

    @Test
    void soDoesThatOfTheSoftwareRenderer() throws Exception {
        System.setProperty("modwright.renderer", "software");
        assertFollowsTheText();
    }

    @Test
    void anAnimatedTextureIsPlayedBeforeAnyModelHasBeenShown() throws Exception {
        Files.write(
                Files.createDirectories(mod).resolve("dot.tga"),
                new byte[] {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 9, 9, 9});
        openMod("blink.modw", "texture blink from \"dot.tga\", \"dot.tga\", \"dot.tga\" { speed 20 }\n");
        Editor.open(mod.resolve("blink.modw"));
        view = (PreviewView) Ui.get(() -> Ui.page().showView(Ids.PREVIEW_VIEW));
        Ui.awaitText("0 of 3");
        Ui.run(() -> Ui.visible(Button.class)
                .filter(button -> button.getText().equals("Play"))
                .forEach(button -> button.setSelection(true)));
        Ui.press(Ui.get(() -> view.getSite().getShell()), "Play");
        Ui.awaitText("2 of 3");
    }

    @Test
    void thePictureFollowsAModelThatAnotherProgramExports() throws Exception {
        String floor = "usemtl stone\nv 0 0 0\nv 0 0 90\nv %d 0 0\nf 1 2 3\n";
        show("dock.modw", "level dock { environment \"dock.obj\" }", "dock.obj", floor.formatted(90));
        writeFromOutside("dock.obj", floor.formatted(300).getBytes(UTF_8));
        Ui.await("the larger floor", () -> viewport.visible().bounds().max().x() > 290);
    }

    @Test
    void andAnImageThatAnotherProgramPaints() throws Exception {
        show("sign.modw", """
                gmod sign {
                  texture paint = "paint.tga"
                  animation still { frame { (0, 0, 0) (9, 0, 0) (0, 9, 0) } }
                  triangle 0 1 2 texture paint uv (0, 0) (1, 0) (0, 1)
                }
                """);
        Vector middle = new Vector(3, 0, -3);
        writeFromOutside("paint.png", ImageFormat.PNG.write(Image.of(1, 1, (x, y) -> 0xFFFF0000)));
        Ui.await("the red paint", () -> (colourAt(middle) >> 16 & 0xFF) > (colourAt(middle) & 0xFF) + 100);
        writeFromOutside("paint.png", ImageFormat.PNG.write(Image.of(64, 64, (x, y) -> 0xFF0000FF)));
        Ui.await("the blue paint", () -> (colourAt(middle) & 0xFF) > (colourAt(middle) >> 16 & 0xFF) + 100);
    }

    private void writeFromOutside(String name, byte[] content) throws Exception {
        Files.write(mod.resolve(name), content);
        ResourcesPlugin.getWorkspace().getRoot().refreshLocal(IResource.DEPTH_INFINITE, null);
    }

    private void assertFollowsTheText() throws Exception {
        showTheYard();
        int background = colourAt(Vector.ZERO);
        int slab = colourAt(RIGHT);
        assertThat(slab).isNotEqualTo(background).isEqualTo(colourAt(LEFT));

        editor.replace("at (20, 0, 0)", "at (0, 0, 0)");
        editor.putCaretIn("environment");
        Ui.await("the slab to move", () -> colourAt(Vector.ZERO) == slab && colourAt(RIGHT) == background);

        editor.replace("script 2 geometry slab", "script 2 geometry slab animation nothing");
        editor.putCaretIn("environment");
        Ui.await(
                "the mistake to be red",
                () -> (colourAt(Vector.ZERO) >> 16 & 0xFF) > (colourAt(Vector.ZERO) & 0xFF) + 60);

        editor.replace("level yard {", "level yard {{");
        Ui.awaitText("this is its last picture");
        assertThat(colourAt(LEFT)).isEqualTo(slab);
    }

    private void showTheYard() throws Exception {
        show("yard.modw", YARD);
    }

    /** Names of files, each followed by its text. The first is opened. */
    private void show(String... files) throws Exception {
        openMod(files);
        editor = Editor.open(mod.resolve(files[0]));
        view = (PreviewView) Ui.get(() -> Ui.page().showView(Ids.PREVIEW_VIEW));
        viewport = Ui.find("the picture", view::viewport);
        Ui.await("the camera to frame it", () -> !viewport.view().camera().equals(Camera.USUAL));
    }

    private int colourAt(Vector point) {
        return Ui.get(() -> {
            Image picture = viewport.surface().snapshot();
            Vector at = viewport.view()
                    .project(point)
                    .orElseThrow()
                    .times(picture.width() / (double) viewport.view().width());
            return picture.pixel((int) at.x(), (int) at.y());
        });
    }

    private void mouse(int type, Vector point) {
        Ui.run(() -> {
            Vector at = viewport.view().project(point).orElseThrow();
            Event event = new Event();
            event.x = (int) at.x();
            event.y = (int) at.y();
            event.button = 1;

            viewport.surface().control().notifyListeners(type, event);
        });
    }
}
