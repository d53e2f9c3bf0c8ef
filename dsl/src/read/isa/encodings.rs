//! The bits of each instruction, from its `Inst` field.

use schedgen_eval::{Bit, DefId, FieldName, Stuck, Value};
use schedgen_model::isa::{BitSlice, EncodedField, Encoding};

use super::IsaReader;

impl IsaReader<'_, '_> {
    /// `None` unless `Inst` is a `bits` of at most 64.
    pub(super) fn encoding(&self, def: DefId) -> Option<Box<Encoding>> {
        let (read, records, field) = (self.read, self.read.reader.records, self.read.field);
        let inst = read.reader.value(def, field.Inst)?;
        let width = match inst {
            Value::Word { width, .. } => u32::from(width),
            Value::Bits(bits) if bits.len() <= 64 => bits.len() as u32,
            _ => return None,
        };
        let mut encoding = Encoding {
            width,
            soft_fail: read.reader.value(def, field.SoftFail).map_or(0, ones),
            decoder_namespace: read.string(def, field.DecoderNamespace),
            decoder_method: read.string(def, field.DecoderMethod),
            ..Encoding::default()
        };
        let mut sources: Vec<FieldName> = Vec::new();
        for position in 0..width {
            let (source, field_position) = match inst.bit(position as usize) {
                Bit::Known(bit) => {
                    encoding.mask |= 1 << position;
                    encoding.bits |= u64::from(bit) << position;
                    continue;
                }
                Bit::Stuck(Stuck::FieldBit(source, bit)) if source != field.Inst.id => {
                    (source, bit.into())
                }
                Bit::Stuck(Stuck::Field(source)) => (source, 0),
                Bit::Unset | Bit::Stuck(_) => continue,
            };
            let index = sources.iter().position(|&known| known == source).unwrap_or_else(|| {
                encoding.fields.push(EncodedField {
                    name: records.field_text(source).into(),
                    slices: Vec::new(),
                    preset: records.get(def, source).map_or(0, ones),
                });
                sources.push(source);
                sources.len() - 1
            });
            add_bit(&mut encoding.fields[index].slices, position, field_position);
        }
        Some(Box::new(encoding))
    }
}

fn add_bit(slices: &mut Vec<BitSlice>, position: u32, field_position: u32) {
    match slices.last_mut() {
        Some(last)
            if last.position + last.width == position
                && last.field_position + last.width == field_position =>
        {
            last.width += 1;
        }
        _ => slices.push(BitSlice { position, field_position, width: 1 }),
    }
}

/// The bits that are known to be 1.
fn ones(value: Value) -> u64 {
    match value {
        Value::Bits(bits) => {
            let is_one = bits.iter().take(64).map(|&bit| u64::from(bit == Bit::Known(true)));
            is_one.rev().fold(0, |high, bit| high << 1 | bit)
        }
        _ => value.as_int().unwrap_or(0) as u64,
    }
}
