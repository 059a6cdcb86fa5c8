#include "wizard/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScreen>
#include <QScrollArea>
#include <QTimer>

#include <array>

namespace ts::wizard {

namespace {

Text markName(Mark mark) {
    const std::array names{Text::tr("Ready"),           Text::tr("To do"),  Text::tr("Note"),   Text::tr("Not known"),
                           Text::tr("Needs attention"), Text::tr("Failed"), Text::tr("Working")};
    return names.at(static_cast<size_t>(mark));
}

} // namespace

QLabel* makeLabel(const Text& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text.str());
    label->setObjectName(role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a long path must not widen the page
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QPushButton* makeButton(const Text& text, const char* name, const std::function<void()>& onClick) {
    auto* button = new QPushButton(text.str());
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

bool userAgrees(QWidget* parent, const Text& question) {
    return QMessageBox::question(parent, "TorchSetup", question.str(), QMessageBox::Yes | QMessageBox::No,
                                 QMessageBox::No) == QMessageBox::Yes;
}

QPushButton* makeCopyButton(const std::function<QString()>& text) {
    QPushButton* button = makeButton(Text::tr("Copy"), "copy", [text] { QApplication::clipboard()->setText(text()); });
    QObject::connect(button, &QPushButton::clicked, button, [button] {
        button->setText(Text::tr("Copied").str());
        QTimer::singleShot(1500, button, [button] { button->setText(Text::tr("Copy").str()); });
    });
    return button;
}

QWidget* makeRow(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (auto* label = qobject_cast<QLabel*>(widget)) {
            label->setWordWrap(false);
            label->setMinimumWidth(0);
        }
        layout->addWidget(widget, qobject_cast<QLineEdit*>(widget) != nullptr ? 1000 : 0);
    }
    layout->addStretch(1);
    return row;
}

QWidget* makeScrolling(QWidget* widget, const Text& name) {
    auto* area = new QScrollArea;
    area->setAccessibleName(name.str());
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(widget);
    return area;
}

void fitOnScreen(QWidget* window) {
    const QRect room = window->screen()->availableGeometry();
    const QSize frame(20, 60);
    window->resize(QSize(1040, 700).boundedTo(room.size() - frame));
    window->move(room.center() - QRect({}, window->size() + frame).center());
}

void showText(QLabel* label, const Text& text) {
    label->setText(text.str());
    label->setHidden(text.isEmpty());
}

Card::Card(const Text& heading, const QList<QWidget*>& widgets) {
    setObjectName("card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 11, 14, 12);
    layout->setSpacing(8);
    if (!heading.isEmpty())
        layout->addWidget(makeLabel(heading, "heading"));
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
}

Rows::Rows() : m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(10);
    m_grid->setVerticalSpacing(7);
    m_grid->setColumnStretch(3, 1);
}

void Rows::set(const QList<Row>& rows) {
    QStringList shown;
    for (const Row& row : rows)
        shown << QString::number(static_cast<int>(row.mark)) << row.name.str() << row.word.str() << row.text.str();
    setHidden(rows.isEmpty());
    if (std::exchange(m_shown, shown) == shown)
        return;
    qDeleteAll(findChildren<QLabel*>());
    for (int i = 0; i < rows.size(); ++i) {
        auto* mark = new QLabel;
        mark->setPixmap(markPixmap(rows[i].mark));
        mark->setAccessibleName(markName(rows[i].mark).str());
        mark->setToolTip(mark->accessibleName());
        m_grid->addWidget(mark, i, 0, Qt::AlignTop);
        int column = 1;
        for (const auto& [text, role] : {std::pair(rows[i].name, "strong"), std::pair(rows[i].word, "lead")}) {
            if (text.isEmpty())
                continue;
            QLabel* label = makeLabel(text, role);
            label->setWordWrap(false);
            label->setMinimumWidth(0);
            m_grid->addWidget(label, i, column++, Qt::AlignTop);
        }
        QLabel* text = makeLabel(rows[i].text);
        text->setAlignment(Qt::AlignTop);
        m_grid->addWidget(text, i, column, 1, 4 - column);
    }
}

ProgressCard::ProgressCard(const Text& name) : Card({}, {}), m_bar(new QProgressBar) {
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(name.str());
    for (QWidget* widget : QList<QWidget*>{m_status, m_bar, m_measure})
        layout()->addWidget(widget);
}

void ProgressCard::set(const Progress& progress) {
    constexpr int ticks = 1000;
    m_status->setText(progress.status.str());
    m_measure->setText(progress.measure().str());
    m_bar->setMaximum(progress.fraction() ? ticks : 0);
    m_bar->setValue(static_cast<int>(progress.fraction().value_or(0) * ticks));
}

CommandBox::CommandBox() : m_line(new QLineEdit) {
    m_line->setReadOnly(true);
    m_line->setObjectName("command");
    m_line->setFont(monospaceFont());
    m_line->setAccessibleName(Text::tr("Command").str());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_line);
    layout->addWidget(makeCopyButton([this] { return m_line->text(); }));
}

void CommandBox::set(const QString& command) {
    if (m_line->text() == command)
        return;
    m_line->setText(command);
    m_line->setCursorPosition(0);
}

ProblemBox::ProblemBox(const std::function<void()>& retry)
    : m_message(new Rows), m_advice(makeLabel({}, "strong")), m_details(new QPlainTextEdit),
      m_unfold(makeButton(Text::tr("Details"), "details", [this] { m_details->setHidden(!m_details->isHidden()); })) {
    setObjectName("problem");
    m_details->setReadOnly(true);
    m_details->setAccessibleName(Text::tr("Details").str());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 11, 14, 12);
    layout->addWidget(m_message);
    layout->addWidget(m_advice);
    layout->addWidget(retry ? makeRow({makeButton(Text::tr("Try again"), "retry", retry), m_unfold})
                            : makeRow({m_unfold}));
    layout->addWidget(m_details);
    m_details->hide();
}

void ProblemBox::offer(QWidget* button, const QRegularExpression& codes) {
    auto* row = qobject_cast<QHBoxLayout*>(m_unfold->parentWidget()->layout());
    row->insertWidget(row->indexOf(m_unfold), button);
    m_offers.emplace_back(button, codes);
}

void ProblemBox::set(const std::optional<Error>& error) {
    setHidden(!error);
    if (!error)
        return;
    m_message->set({{error->code == "cancelled" ? Mark::Neutral : Mark::Bad, {}, {}, error->message}});
    showText(m_advice, error->advice);
    for (const auto& [button, codes] : m_offers)
        button->setHidden(!error->code.contains(codes));
    if (m_details->toPlainText() != error->details)
        m_details->setPlainText(error->details);
    m_unfold->setHidden(error->details.isEmpty());
    if (error->details.isEmpty())
        m_details->hide();
}

} // namespace ts::wizard
