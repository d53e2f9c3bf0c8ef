//! Saves text in the form in which it was read.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    /// The one that gives back exactly these bytes. There is none if reading them lost something.
    pub fn of(bytes: &[u8], text: &str) -> Option<Encoding> {
        use Encoding::*;
        [Utf8, Utf8WithMark, Utf16LittleEndian, Utf16BigEndian]
            .into_iter()
            .find(|form| form.encode(text) == bytes)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = || format!("\u{FEFF}{text}");
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Utf8WithMark => marked().into(),
            Encoding::Utf16LittleEndian => {
                marked().encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Utf16BigEndian => {
                marked().encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
        }
    }
}
