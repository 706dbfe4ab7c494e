#include "effects/core/id.h"

#include <QRandomGenerator>

namespace gloam {

Id Id::random() {
    constexpr int digits = 10; // of five bits each
    const quint64 bits = QRandomGenerator::global()->generate64() >> (64 - 5 * digits);
    return Id(QString::number(bits, 32).rightJustified(digits, u'0'));
}

} // namespace gloam
