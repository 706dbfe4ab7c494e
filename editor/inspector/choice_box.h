#pragma once

#include "effects/core/text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QWheelEvent>

namespace gloam {

/// A combo box that scrolling past never changes.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() {
        setPlaceholderText(Text::tr("mixed"));
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

    void showPopup() override {
        if (beforePopup)
            beforePopup();
        QComboBox::showPopup();
    }

    std::function<void()> beforePopup;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace gloam
