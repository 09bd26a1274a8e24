package org.modwright.workbench;

import java.util.function.Function;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.ColumnViewer;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.ViewerColumn;
import org.eclipse.swt.graphics.Image;
import org.jspecify.annotations.Nullable;

/** Rows of an icon, a name and a muted remark. */
public final class StyledLabels<T> extends LabelProvider
        implements DelegatingStyledCellLabelProvider.IStyledLabelProvider {
    private final Class<T> type;
    private final Function<T, String> name;
    private final Function<T, String> remark;
    private final Function<T, Icon> icon;

    private StyledLabels(Class<T> type, Function<T, String> name, Function<T, String> remark, Function<T, Icon> icon) {
        this.type = type;
        this.name = name;
        this.remark = remark;
        this.icon = icon;
    }

    public static <T> CellLabelProvider of(
            Class<T> type, Function<T, String> name, Function<T, String> remark, Function<T, Icon> icon) {
        return new DelegatingStyledCellLabelProvider(new StyledLabels<>(type, name, remark, icon)) {
            @Override
            public void initialize(ColumnViewer viewer, @Nullable ViewerColumn column) {
                super.initialize(viewer, column);
                Palette.whenChanged(viewer.getControl(), viewer::refresh);
            }
        };
    }

    @Override
    public StyledString getStyledText(Object row) {
        String said = remark.apply(type.cast(row));
        return new StyledString(name.apply(type.cast(row)))
                .append(said.isEmpty() ? "" : "  " + said, Palette.MUTED.styler());
    }

    @Override
    public Image getImage(Object row) {
        return icon.apply(type.cast(row)).image();
    }
}
