#include "editor/inspector/field_editor.h"

#include "editor/dialogs/file_dialogs.h"
#include "editor/import/level_dialog.h"
#include "editor/inspector/choice_box.h"
#include "editor/inspector/color_editor.h"
#include "editor/inspector/curve_editor.h"
#include "editor/inspector/gradient_editor.h"
#include "editor/inspector/link_editor.h"
#include "editor/inspector/number_editor.h"
#include "editor/inspector/records_editor.h"
#include "editor/window/actions.h"
#include "editor/window/theme.h"
#include "effects/core/files.h"
#include "effects/core/overloaded.h"

#include <QCheckBox>

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gloam {
namespace {

class FlagEditor : public FieldEditor {
public:
    FlagEditor() {
        arrange({box_});
        connect(box_, &QCheckBox::clicked, this, [this] { Q_EMIT edited(setTo(box_->checkState() != Qt::Unchecked)); });
    }

    void display(const FieldValues& values) override {
        box_->setTristate(values.isMixed);
        box_->setCheckState(values.isMixed                 ? Qt::PartiallyChecked
                            : std::get<bool>(values.first) ? Qt::Checked
                                                           : Qt::Unchecked);
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

class ChoiceEditor : public FieldEditor {
public:
    explicit ChoiceEditor(const Field& field) {
        for (const Choice& choice : field.choices)
            box_->addItem(choice.label);

        arrange({box_});
        connect(box_, &QComboBox::activated, this, [this](int index) { Q_EMIT edited(setTo(index)); });
    }

    void display(const FieldValues& values) override {
        box_->setCurrentIndex(values.isMixed ? -1 : std::get<int>(values.first));
    }

private:
    ChoiceBox* box_ = new ChoiceBox;
};

class TextEditor : public FieldEditor {
public:
    TextEditor() {
        arrange({line_});
        connect(line_, &TypedLine::entered, this, [this](const QString& text) { Q_EMIT edited(setTo(text)); });
    }

    void display(const FieldValues& values) override {
        line_->display(std::get<QString>(values.first), values.isMixed);
    }

private:
    TypedLine* line_ = new TypedLine;
};

class ImagePathEditor : public FieldEditor {
public:
    explicit ImagePathEditor(const Field& field) {
        button_->setIcon(themeIcon("folder"));
        button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button_->setStyleSheet("text-align: left; padding: 3px 6px");
        arrange({button_});
        connect(button_, &QPushButton::clicked, this, [this, title = field.label] {
            if (const QString path = askForImage(window(), title); !path.isEmpty())
                Q_EMIT edited(setTo(ImagePath{path}));
        });
    }

    void display(const FieldValues& values) override {
        const QString& path = std::get<ImagePath>(values.first).path;
        button_->setText(values.isMixed   ? Text::tr("mixed")
                         : path.isEmpty() ? Text::tr("Choose…")
                                          : QFileInfo(path).fileName().replace("&", "&&"));
        button_->setToolTip(values.isMixed ? QString() : "<p>" + displayPath(path).toHtmlEscaped());
    }

private:
    QPushButton* button_ = new QPushButton;
};

class TriggerEditor : public FieldEditor {
public:
    TriggerEditor() {
        auto* button = new QPushButton(Text::tr("At the playhead"));
        button->setStyleSheet("padding: 3px 6px");
        button->setFocusPolicy(Qt::TabFocus);
        arrange({button});
        connect(button, &QPushButton::clicked, this, &FieldEditor::keyToggled);
    }

    void display(const FieldValues&) override {}
};

/// A level's walls are picked in a dialog, which the window's command of this name opens.
class WallSourcesEditor : public FieldEditor {
public:
    WallSourcesEditor() {
        auto* button = new QPushButton(Text::tr("Choose…"));
        button->setStyleSheet("padding: 3px 6px");
        arrange({button});
        connect(button, &QPushButton::clicked, this,
                [this] { window()->findChild<QAction*>(editLevelCommand)->trigger(); });
    }

    void display(const FieldValues&) override {}
};

/// Outlines are edited in the viewport; this only counts them.
class OutlineSummary : public FieldEditor {
public:
    OutlineSummary() {
        arrange({label_});
        setWhatsThis(Text::tr("Drag them in the viewport, with the select tool."));
    }

    void display(const FieldValues& values) override {
        const Ring* ring = std::get_if<Ring>(&values.first);
        const size_t count = ring ? ring->size() : std::get<std::vector<Ring>>(values.first).size();
        label_->setText(values.isMixed ? Text::tr("mixed") : count == 0 ? Text::tr("none") : QString::number(count));
    }

private:
    QLabel* label_ = makeLabel({}, "dim");
};

} // namespace

void FieldEditor::arrange(std::initializer_list<QWidget*> widgets) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    setFocusProxy(*widgets.begin());
}

FieldEditor* makeFieldEditor(const Field& field, const Document& document) {
    FieldEditor* editor =
        std::visit(Overloaded{
                       [&](const Id&) { return makeLinkEditor(field, document); },
                       [&](const std::vector<Id>&) { return makeObjectListEditor(field, document); },
                       [](const QStringList&) -> FieldEditor* { return new WallSourcesEditor; },
                       [](Trigger) -> FieldEditor* { return new TriggerEditor; },
                       [&](const Records&) -> FieldEditor* { return new RecordsEditor(field, document); },
                       [](bool) -> FieldEditor* { return new FlagEditor; },
                       [&](int) -> FieldEditor* {
                           if (field.choices.empty())
                               return new NumberEditor(field);
                           return new ChoiceEditor(field);
                       },
                       [&](double) -> FieldEditor* { return new NumberEditor(field); },
                       [&](Vec2) -> FieldEditor* { return new NumberEditor(field); },
                       [&](Color) -> FieldEditor* { return new ColorEditor(field.label, false); },
                       [](const QString&) -> FieldEditor* { return new TextEditor; },
                       [&](const ImagePath&) -> FieldEditor* { return new ImagePathEditor(field); },
                       [](const Ring&) -> FieldEditor* { return new OutlineSummary; },
                       [](const std::vector<Ring>&) -> FieldEditor* { return new OutlineSummary; },
                       [&](const Curve&) -> FieldEditor* { return new CurveEditor(field); },
                       [&](const Gradient&) -> FieldEditor* { return new GradientEditor(field); },
                   },
                   field.blank);
    editor->setObjectName(QString::fromUtf8(field.key));
    editor->setAccessibleName(field.label);
    editor->setToolTip("<p>" + (field.tip + ' ' + editor->whatsThis()).toHtmlEscaped());
    return editor;
}

} // namespace gloam
