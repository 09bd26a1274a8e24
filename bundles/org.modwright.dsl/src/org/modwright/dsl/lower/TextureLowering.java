package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.PICTURE_DECL__ENV_MAP;
import static org.modwright.dsl.ast.AstPackage.Literals.PICTURE_DECL__FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.PICTURE_DECL__IMAGES;
import static org.modwright.dsl.ast.AstPackage.Literals.PICTURE_DECL__SIZE;
import static org.modwright.dsl.ast.AstPackage.Literals.PICTURE_DECL__SPEED;
import static org.modwright.dsl.ast.AstPackage.Literals.TUPLE__NUMBERS;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__ENV_MAP;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__FLAGS;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__HEIGHT;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__WIDTH;

import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.InputRules;
import org.modwright.dsl.ast.PictureDecl;
import org.modwright.dsl.ast.Tuple;
import org.modwright.dsl.ast.Word;
import org.modwright.geometry.image.Image;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureAnimation;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.oni.texture.TextureMaker;
import org.modwright.oni.texture.Textures;
import org.modwright.schema.layout.Vocabulary;

/** Textures that are made from images. */
final class TextureLowering {
    private final OniLowering unit;
    private final Statements statements;
    private final Values values;

    TextureLowering(OniLowering unit) {
        this.unit = unit;
        statements = unit.statements();
        values = unit.values();
    }

    void fill(Texture texture, PictureDecl syntax) {
        TextureMaker maker = new TextureMaker(statements.findings());
        for (int i = 0; i < syntax.getImages().size(); i++) {
            maker.addImage(unit.file(), syntax.getImages().get(i), statements.placeOf(syntax, PICTURE_DECL__IMAGES, i));
        }
        if (syntax.getFormat() != null) {
            setFormat(syntax.getFormat(), maker);
        }
        if (syntax.getSpeed() != null) {
            maker.setSpeed(values.integer(syntax, PICTURE_DECL__SPEED, 1, Short.MAX_VALUE));
        }
        if (syntax.getSize() != null) {
            setSize(syntax, texture);
        }
        values.copy(syntax, PICTURE_DECL__FLAGS, texture, TEXTURE__FLAGS);
        texture.setFlags(texture.getFlags() | (syntax.isFlat() ? 0 : TextureFlag.HAS_MIP_MAPS_VALUE));
        unit.copyLink(syntax, PICTURE_DECL__ENV_MAP, texture, TEXTURE__ENV_MAP);
        maker.fill(texture, statements.placeOf(syntax, PICTURE_DECL__SIZE));
        texture.getAnimation()
                .target(TextureAnimation.class)
                .ifPresent(animation -> statements.from(animation, syntax));
        Textures.frames(texture).stream().skip(1).forEach(frame -> statements.from(frame, syntax));
        unit.apply(syntax.getSettings(), texture);
    }

    private void setFormat(Word word, TextureMaker maker) {
        try {
            maker.setFormat(PixelFormats.parse(word.getText(), Vocabulary::wordFor));
        } catch (BadValueException e) {
            e.report(statements.findings(), statements.placeOf(word), "'format'");
        }
    }

    private void setSize(PictureDecl syntax, Texture texture) {
        Tuple size = syntax.getSize();
        if (size.getNumbers().size() != 2) {
            statements.report(
                    InputRules.BAD_VALUE,
                    size,
                    "'size' needs 2 numbers, but has " + size.getNumbers().size());
            return;
        }
        texture.setWidth(values.integer(size, TUPLE__NUMBERS, 0, 1, Image.LONGEST_SIDE));
        texture.setHeight(values.integer(size, TUPLE__NUMBERS, 1, 1, Image.LONGEST_SIDE));
        statements.from(texture, TEXTURE__WIDTH, syntax, PICTURE_DECL__SIZE);
        statements.from(texture, TEXTURE__HEIGHT, syntax, PICTURE_DECL__SIZE);
    }
}
