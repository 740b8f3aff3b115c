//! The nodes of which bars, screens and dialogs are made.

use accesskit::{Action, Role};
use bevy::a11y::AccessibilityNode;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle};
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::{Button, ScrollArea};

use super::buttons::Face;
use super::fit::OneLine;
use super::paint::Edge;
use super::{Art, ButtonStyle, Paint, Weight, font};

/// The height of a button.
pub(crate) const BUTTON: f32 = 40.0;
/// Font sizes.
pub(crate) const LARGE: f32 = 20.0;
pub(crate) const BODY: f32 = 15.0;
pub(crate) const SMALL: f32 = 13.0;

/// Words that appear at a button while the pointer or the focus rests on it.
#[derive(Component)]
pub(crate) struct Tooltip(pub(in crate::window) String);

/// Displays a node or takes it out, and counts that as a change only if it is one.
pub(crate) fn show(node: Mut<Node>, is_shown: bool) {
    let display = if is_shown {
        Display::Flex
    } else {
        Display::None
    };
    node.map_unchanged(|node| &mut node.display)
        .set_if_neq(display);
}

pub(crate) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

pub(crate) fn wrapping_row(gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        ..row(gap)
    }
}

pub(crate) fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Stretch,
        ..row(gap)
    }
}

/// Makes a node take up whatever room is left, and no more.
pub(crate) fn growing(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..node
    }
}

pub(crate) fn centred(node: Node) -> Node {
    Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..node
    }
}

pub(crate) fn padded(across: f32, down: f32, node: Node) -> Node {
    Node {
        padding: UiRect::axes(px(across), px(down)),
        ..node
    }
}

pub(crate) fn rounded(radius: f32, node: Node) -> Node {
    Node {
        border_radius: BorderRadius::all(px(radius)),
        ..node
    }
}

pub(crate) fn spring() -> Node {
    growing(default())
}

pub(crate) fn sized(size: Vec2) -> Node {
    Node {
        width: px(size.x),
        height: px(size.y),
        ..row(0.0)
    }
}

/// A node at a place in its parent, whatever else is there.
pub(crate) fn placed(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        ..sized(area.size())
    }
}

/// Makes a node cover all of its parent.
pub(crate) fn covering(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

/// Text on one line.
pub(crate) fn text(
    words: impl Into<String>,
    weight: Weight,
    size: f32,
    paint: Paint,
) -> impl Bundle {
    (
        Text::new(words),
        font(weight, size),
        TextLayout::no_wrap(),
        OneLine(size),
        paint,
    )
}

pub(crate) fn heading(words: impl Into<String>) -> impl Bundle {
    text(words, Weight::Bold, LARGE, Paint::TEXT)
}

/// Text on as many lines as it needs. It follows the size setting even where buttons cannot.
pub(crate) fn paragraph(words: impl Into<String>, size: f32, paint: Paint) -> impl Bundle {
    let size = FontSize::Rem(size / BODY);
    (Text::new(words), font(Weight::Regular, size), paint)
}

pub(crate) fn aside(words: impl Into<String>) -> impl Bundle {
    paragraph(words, SMALL, Paint::QUIET)
}

/// Words on a button, which take its colour while it is lit or disabled.
pub(crate) fn face(
    words: impl Into<String>,
    weight: Weight,
    size: f32,
    paint: Paint,
) -> impl Bundle {
    (text(words, weight, size, paint), Face(paint))
}

pub(crate) fn caption(words: impl Into<String>) -> impl Bundle {
    face(words, Weight::Bold, BODY, Paint::TEXT)
}

/// Lesser words on a button.
pub(crate) fn note(words: impl Into<String>) -> impl Bundle {
    face(words, Weight::Regular, SMALL, Paint::QUIET)
}

/// Hides a node from screen readers.
pub(crate) fn decoration() -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    node.into()
}

pub(crate) fn image(art: Art) -> impl Bundle {
    (ImageNode::new(art.handle()), decoration())
}

/// The picture on a button.
pub(crate) fn icon(art: Art, size: f32) -> impl Bundle {
    (
        sized(Vec2::splat(size)),
        image(art),
        Paint::TEXT,
        Face(Paint::TEXT),
    )
}

/// A raised area, which keeps a press from what lies behind it.
pub(crate) fn card(node: Node) -> impl Bundle {
    let edge = Paint::themed(|it| {
        if it.edge == Color::NONE {
            it.tile
        } else {
            it.edge
        }
    });
    edged_card(node, edge)
}

pub(crate) fn edged_card(node: Node, edge: Paint) -> impl Bundle {
    (
        rounded(14.0, node),
        Paint::CARD,
        Edge(edge),
        Pickable::default(),
    )
}

/// Something to press that the Tab key passes over. `label` is what a screen reader calls it.
pub(crate) fn target(label: impl Into<String>) -> impl Bundle {
    let mut node = accesskit::Node::new(Role::Button);
    node.add_action(Action::Click);
    (
        AccessibilityNode(node),
        AccessibleLabel::new(label),
        Button,
        Pickable::default(),
        Hovered::default(),
    )
}

/// A button that brings its own node and children.
pub(crate) fn pressable(label: impl Into<String>, style: ButtonStyle) -> impl Bundle {
    (
        target(label),
        style,
        TabIndex(0),
        AutoDirectionalNavigation::default(),
    )
}

/// The node of an ordinary button.
pub(crate) fn plate() -> Node {
    rounded(
        10.0,
        padded(
            12.0,
            0.0,
            Node {
                height: px(BUTTON),
                ..centred(row(4.0))
            },
        ),
    )
}

pub(crate) fn styled_button(label: impl Into<String>, style: ButtonStyle) -> impl Bundle {
    let label = label.into();
    (
        plate(),
        pressable(label.clone(), style),
        children![caption(label)],
    )
}

pub(crate) fn button(label: impl Into<String>) -> impl Bundle {
    styled_button(label, ButtonStyle::Raised)
}

pub(crate) fn primary_button(label: impl Into<String>) -> impl Bundle {
    styled_button(label, ButtonStyle::Primary)
}

/// `tip` names it, and may end with its key in brackets.
pub(crate) fn icon_button(art: Art, tip: impl Into<String>) -> impl Bundle {
    let tip = tip.into();
    (
        rounded(10.0, centred(sized(Vec2::splat(BUTTON)))),
        pressable(tip.clone(), ButtonStyle::Flat),
        Tooltip(tip),
        children![icon(art, 23.0)],
    )
}

pub(crate) fn close_button() -> impl Bundle {
    icon_button(Art::Close, crate::rules::message!("ui-close"))
}

/// A wide button in a list, with a remark at its end.
pub(crate) fn item(label: impl Into<String>, remark: impl Into<String>) -> impl Bundle {
    let label = label.into();
    (
        rounded(
            8.0,
            padded(
                12.0,
                0.0,
                Node {
                    height: px(36),
                    ..row(10.0)
                },
            ),
        ),
        pressable(label.clone(), ButtonStyle::Flat),
        children![caption(label), spring(), note(remark)],
    )
}

/// Makes a node scroll up and down.
pub(crate) fn scrolling(node: Node) -> impl Bundle {
    let node = Node {
        overflow: Overflow::scroll_y(),
        flex_shrink: 1.0,
        min_height: px(0),
        ..node
    };
    (node, ScrollArea, Pickable::default())
}

/// A line of text to type in.
pub(crate) fn text_field(label: impl Into<String>, value: &str) -> impl Bundle {
    let text = EditableText {
        max_characters: Some(1000),
        // A blinking cursor would keep the window awake.
        cursor_blink_period: std::time::Duration::from_secs(86_400),
        cursor_width: 0.12,
        ..EditableText::new(value)
    };
    // These show on the card of every theme.
    let selection = Color::srgba_u8(0x4f, 0x8c, 0xe8, 0x60);
    let cursor = TextCursorStyle {
        color: selection.with_alpha(1.0),
        selection_color: selection,
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    (
        rounded(
            8.0,
            padded(
                10.0,
                9.0,
                Node {
                    flex_shrink: 0.0,
                    overflow: Overflow::clip(),
                    ..default()
                },
            ),
        ),
        (
            text,
            cursor,
            font(Weight::Regular, BODY),
            TextLayout::no_wrap(),
            Paint::TEXT,
            Edge(Paint::QUIET),
        ),
        AccessibilityNode(accesskit::Node::new(Role::TextInput)),
        (
            AccessibleLabel::new(label),
            TabIndex(0),
            Pickable::default(),
        ),
    )
}

/// At most `most` characters of a text.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into(),
    }
}
