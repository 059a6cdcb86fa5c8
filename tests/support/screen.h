#pragma once
// What a user sees of the wizard's window.

#include "support/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTest>

namespace ts::test {

inline QScrollArea* areaOf(const QWidget& window) {
    return qobject_cast<QScrollArea*>(window.findChild<QStackedWidget*>()->currentWidget());
}

/// The visible labels of a widget, a line each.
inline QString labelsIn(const QWidget& widget) {
    QStringList lines;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible())
            lines << label->text();
    }
    return lines.join('\n');
}

/// The visible labels of the current page.
inline QString textOf(const QWidget& window) {
    QCoreApplication::processEvents();
    return labelsIn(*areaOf(window));
}

/// Saves FOLDER/LANGUAGE/NAME.png under TORCHSETUP_TEST_PICTURES, if that is set.
inline void keepPicture(QWidget& window, const QString& folder, const QString& name) {
    const QString place = qEnvironmentVariable("TORCHSETUP_TEST_PICTURES");
    if (place.isEmpty())
        return;
    QTest::qWait(50);
    const QString path = place + '/' + folder + '/' + language::current();
    QVERIFY(QDir().mkpath(path) && window.grab().save(path + '/' + name + ".png"));
}

} // namespace ts::test
