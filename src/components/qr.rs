//! A link as a QR code, on the page and across the whole screen.

use std::fmt::Write;

use leptos::html::Dialog;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

use crate::text::t;

/// 117 modules a side, which hold 1,273 characters. Finer codes blur on a projector.
const LARGEST_VERSION: u8 = 25;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone)]
pub struct QrDrawing {
    side: i32,
    path: String,
}

impl QrDrawing {
    /// How many modules it has across, with its border.
    pub fn side(&self) -> i32 {
        self.side
    }
}

/// The code for `link`, unless that is too long.
pub fn draw(link: &str) -> Option<QrDrawing> {
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        Version::new(LARGEST_VERSION),
        None,
        true,
    )
    .ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            let _ = write!(
                path,
                "M{} {}h{run}v1h-{run}z",
                x + QUIET_ZONE,
                y + QUIET_ZONE
            );
        }
    }
    Some(QrDrawing {
        side: code.size() + 2 * QUIET_ZONE,
        path,
    })
}

#[component]
pub fn RoomCode(
    drawing: QrDrawing,
    #[prop(default = t!(sharing_enlarge))] enlarge: String,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();

    let open = move |_| {
        if let Some(dialog) = dialog.get() {
            let _ = dialog.show_modal();
        }
    };
    let close = move |_| {
        if let Some(dialog) = dialog.get() {
            dialog.close();
        }
    };

    view! {
        <div class="code-side">
            <QrImage drawing=drawing.clone() />
            <button class="button small" on:click=open>{enlarge}</button>
        </div>
        <dialog node_ref=dialog class="room-code" aria-label=t!(sharing_code)>
            <QrImage drawing />
            <button class="button" on:click=close>{t!(close)}</button>
        </dialog>
    }
}

/// Black on white in every look, because many scanners read nothing else.
#[component]
pub fn QrImage(drawing: QrDrawing) -> impl IntoView {
    view! {
        <svg class="qr" role="img" aria-label=t!(sharing_code) viewBox=format!("0 0 {0} {0}", drawing.side)>
            <rect width="100%" height="100%" fill="#fff" />
            <path d=drawing.path fill="#000" />
        </svg>
    }
}
