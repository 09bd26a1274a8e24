package org.modwright.schema.layout;

import java.util.List;

/**
 * How a field appears in XML.
 *
 * @param attribute whether it is an attribute of its owner, as fields that OniSplit lacks are
 * @param type the type that its bits are shown as, which is not always the one they have on disk
 * @param formerNames other names that are read as this field
 * @param itemNames what the items of a list are called: the name that is written, then others that are read
 */
public record XmlForm(
        String name,
        boolean attribute,
        boolean required,
        DiskType type,
        List<String> formerNames,
        List<String> itemNames) {
    public String itemName() {
        return itemNames.get(0);
    }
}
