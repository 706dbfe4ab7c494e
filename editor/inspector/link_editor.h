#pragma once

#include "editor/inspector/field_editor.h"

namespace gloam {

class Document;

/// Chooses the object, or the member of the party, that a link names.
FieldEditor* makeLinkEditor(const Field& field, const Document& document);

/// Ticks casters, and groups of them, in a menu.
FieldEditor* makeObjectListEditor(const Field& field, const Document& document);

} // namespace gloam
