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

/// The widgets below a parent that the user sees, or only those with this name.
template <typename Widget> QList<Widget*> shownIn(const QWidget& parent, const QString& name = {}) {
    // Qt shows a layout's new widget on the event loop's next turn, and a wait may end just before that turn.
    for (QWidget* child : parent.findChildren<QWidget*>()) {
        if (child->isHidden() && !child->testAttribute(Qt::WA_WState_ExplicitShowHide))
            QCoreApplication::sendPostedEvents(child, QEvent::MetaCall);
    }
    QList<Widget*> widgets = parent.findChildren<Widget*>(name);
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

/// The visible labels of a widget, a line each.
inline QString labelsIn(const QWidget& widget) {
    QStringList lines;
    for (const QLabel* label : shownIn<QLabel>(widget))
        lines << label->text();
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
