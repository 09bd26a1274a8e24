package org.modwright.geometry.image;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** PNG, JPEG, BMP and TIFF, by the JDK's codecs, which need no display. */
final class JdkImages {
    private static final float JPEG_QUALITY = 0.95f;

    private JdkImages() {}

    static Image read(byte[] bytes, ImageFormat format) throws IOException {
        ImageReader reader = ImageIO.getImageReadersBySuffix(format.extension()).next();
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            Image.checkSize(reader.getWidth(0), reader.getHeight(0));
            Image image = imageOf(reader.read(0));
            // The decoder makes up grey pixels for a JPEG that ends early, and only warns.
            if (warnings.stream().anyMatch(warning -> warning.contains("premature end"))) {
                throw new IOException("it is cut short");
            }
            return image;
        } catch (IIOException
                | EOFException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | NegativeArraySizeException
                | IllegalStateException
                | UnsupportedOperationException
                | CMMException e) {
            throw new IOException("it is a damaged " + format + " file (" + e.getMessage() + ")", e);
        } finally {
            reader.dispose();
        }
    }

    private static Image imageOf(BufferedImage decoded) throws IOException {
        int width = decoded.getWidth();
        int height = decoded.getHeight();
        ColorModel model = decoded.getColorModel();
        if (model.getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            throw new IOException("its colours are inks (CMYK); save it as RGB");
        }
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY) {
            return new Image(width, height, decoded.getRGB(0, 0, width, height, null, 0, width));
        }
        // The JDK takes grey for linear light, and would brighten it.
        Raster raster = decoded.getRaster();
        return Image.of(width, height, (x, y) -> {
            int alpha = model.hasAlpha() ? levelAt(raster, model, x, y, 1) : 0xFF;
            return alpha << 24 | levelAt(raster, model, x, y, 0) * 0x010101;
        });
    }

    /** From 0 to 255, whether the file has whole numbers of any width or fractions. */
    private static int levelAt(Raster raster, ColorModel model, int x, int y, int band) {
        if (model.getTransferType() == DataBuffer.TYPE_FLOAT || model.getTransferType() == DataBuffer.TYPE_DOUBLE) {
            return (int) Math.max(0, Math.min(0xFF, raster.getSampleDouble(x, y, band) * 0xFF));
        }
        long top = (1L << model.getComponentSize(0)) - 1;
        return (int) ((raster.getSample(x, y, band) & top) * 0xFF / top);
    }

    static byte[] write(Image image, ImageFormat format) {
        boolean keepsAlpha = (format == ImageFormat.PNG || format == ImageFormat.TIFF) && !image.isOpaque();
        BufferedImage buffer = new BufferedImage(
                image.width(), image.height(), keepsAlpha ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        buffer.getRaster().setDataElements(0, 0, image.width(), image.height(), image.pixels());
        ImageWriter writer = ImageIO.getImageWritersBySuffix(format.extension()).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (format == ImageFormat.JPEG) {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(JPEG_QUALITY);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(buffer, null, null), settings);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
