//! The time that a vector instruction takes depends on the vector type in force. The model has a
//! pseudo-instruction for each type, and tables that lead to it.

use rustc_hash::FxHashMap;
use schedgen_runtime::v1::assembly::Cell;
use schedgen_runtime::{OpcodeDesc, Operand};

use super::RiscV;
use super::classes::leading_number;
use crate::cursor::Cursor;
use crate::error::quoted;
use crate::isa::RawInst;
use crate::{Error, ErrorKind};

/// By their code in `vtype`. It is the logarithm of LMUL, in three bits with a sign.
const GROUPINGS: [&str; 8] = ["m1", "m2", "m4", "m8", "", "mf8", "mf4", "mf2"];
/// By their code in `vtype`.
const WIDTHS: [&str; 4] = ["e8", "e16", "e32", "e64"];

/// What is known of `vtype`.
#[derive(Clone, Copy, Default)]
pub(super) struct VectorType {
    /// An index into `GROUPINGS`.
    lmul: Option<i64>,
    /// In bits.
    sew: Option<i64>,
}

impl VectorType {
    pub fn follow(&mut self, instruction: &RawInst) {
        if let ("VSETVLI" | "VSETIVLI", Some(&Operand::Imm(vtype))) =
            (instruction.opcode.name(), instruction.operands.get(2))
        {
            *self = VectorType { lmul: Some(vtype & 7), sew: Some(8 << (vtype >> 3 & 7)) };
        }
    }

    /// `LLVM-MCA-RISCV-LMUL M2` and `LLVM-MCA-RISCV-SEW E32`.
    pub fn read_comment(&mut self, comment: &str) -> Result<(), Error> {
        let Some(setting) = comment.trim().strip_prefix("LLVM-MCA-RISCV-") else { return Ok(()) };
        let (name, value) = setting.split_once(char::is_whitespace).unwrap_or((setting, ""));
        match (name, code(&GROUPINGS, value.trim()), code(&WIDTHS, value.trim())) {
            ("LMUL", Some(lmul), _) => self.lmul = Some(lmul),
            ("SEW", _, Some(width)) => self.sew = Some(8 << width),
            _ => {
                let error = Error::new(
                    ErrorKind::Syntax,
                    format!("{} sets no vector type", quoted(setting)),
                );
                return Err(
                    error.with_help("`LMUL` takes `MF8` to `M8`, and `SEW` takes `E8` to `E64`")
                );
            }
        }
        Ok(())
    }
}

fn code(names: &[&str], word: &str) -> Option<i64> {
    let index =
        names.iter().position(|name| !name.is_empty() && name.eq_ignore_ascii_case(word))?;
    Some(index as i64)
}

/// `e32, m2, ta, mu` or a number, as the value of `vtype`. All but the width can be left out.
pub(super) fn read_vector_type(cursor: &mut Cursor) -> Option<i64> {
    if cursor.peek()?.is_ascii_digit() {
        return cursor.expression().ok()?.number().filter(|vtype| (0..1 << 11).contains(vtype));
    }
    let mut vtype = code(&WIDTHS, cursor.word())? << 3;
    for (names, position) in [(&GROUPINGS[..], 0), (&["tu", "ta"], 6), (&["mu", "ma"], 7)] {
        let mut ahead = *cursor;
        if ahead.eat(",")
            && let Some(code) = code(names, ahead.word())
        {
            vtype |= code << position;
            *cursor = ahead;
        }
    }
    Some(vtype)
}

#[derive(Default)]
pub(super) struct VectorPseudos<'a> {
    /// By the index of an opcode, LMUL and SEW. That is 0 if the pseudo serves every SEW.
    plain: FxHashMap<(usize, i64, i64), OpcodeDesc<'a>>,
    /// By the index of an opcode.
    indexed_accesses: FxHashMap<usize, IndexedAccess>,
    /// By access, LMUL and the LMUL of the indices.
    indexed: FxHashMap<(IndexedAccess, i64, i64), OpcodeDesc<'a>>,
}

/// A load or store that takes its offsets from a vector.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct IndexedAccess {
    is_store: bool,
    is_ordered: bool,
    /// 0 unless it moves segments.
    fields: i64,
    log2_index_width: i64,
}

impl<'a> RiscV<'a> {
    /// The pseudo-instruction whose timing a vector instruction has.
    pub(super) fn vector_pseudo(
        &self,
        opcode: OpcodeDesc<'a>,
        vtype: VectorType,
    ) -> Option<OpcodeDesc<'a>> {
        let (lmul, sew) = (vtype.lmul?, vtype.sew.unwrap_or(0));
        let pseudos = self.vector_pseudos.get_or_init(|| self.read_vector_pseudos());
        // The LMUL that holds as many elements of another width.
        let lmul_for = |width: i64| {
            Some((lmul + i64::from(width.checked_ilog2()?) - i64::from(sew.checked_ilog2()?)) & 7)
        };
        if let Some(&access) = pseudos.indexed_accesses.get(&opcode.index()) {
            let width = 1 << (access.log2_index_width & 7);
            // llvm-mca scales the code of LMUL, and not LMUL.
            let index_lmul = if self.is_like_llvm_mca {
                (width * lmul).checked_div(sew)?
            } else {
                lmul_for(width)?
            };
            return pseudos.indexed.get(&(access, lmul, index_lmul)).copied();
        }
        let find = |lmul, sew| pseudos.plain.get(&(opcode.index(), lmul, sew)).copied();
        match element_width(opcode.name()) {
            Some(width) => find(lmul_for(width)?, width),
            None => find(lmul, sew).or_else(|| find(lmul, 0)),
        }
    }

    fn read_vector_pseudos(&self) -> VectorPseudos<'a> {
        let mut pseudos = VectorPseudos::default();
        let number = |cell: Option<Cell>| cell.map_or(0, Cell::number);
        let opcode = |cell: Option<Cell<'a>>| cell.and_then(Cell::opcode);
        for [pseudo, base, lmul, sew] in
            self.rows("RISCVVInversePseudosTable", ["Pseudo", "BaseInstr", "VLMul", "SEW"])
        {
            if let (Some(pseudo), Some(base)) = (opcode(pseudo), opcode(base)) {
                pseudos.plain.entry((base.index(), number(lmul), number(sew))).or_insert(pseudo);
            }
        }
        let access = |is_store, is_ordered, fields, width| IndexedAccess {
            is_store,
            is_ordered: number(is_ordered) != 0,
            fields: number(fields),
            log2_index_width: number(width),
        };
        let columns = ["BaseInstr", "IsStore", "IsOrdered", "NF", "Log2EEW"];
        for [base, is_store, is_ordered, fields, width] in
            self.rows("RISCVBaseVXMemOpTable", columns)
        {
            let access = access(number(is_store) != 0, is_ordered, fields, width);
            pseudos.indexed_accesses.extend(opcode(base).map(|base| (base.index(), access)));
        }
        for (table, is_store) in [
            ("RISCVVLXTable", false),
            ("RISCVVLXSEGTable", false),
            ("RISCVVSXTable", true),
            ("RISCVVSXSEGTable", true),
        ] {
            let columns = ["Pseudo", "Masked", "Ordered", "NF", "Log2SEW", "LMUL", "IndexLMUL"];
            for [pseudo, is_masked, is_ordered, fields, width, lmul, index_lmul] in
                self.rows(table, columns)
            {
                let key =
                    (access(is_store, is_ordered, fields, width), number(lmul), number(index_lmul));
                pseudos.indexed.extend(
                    opcode(pseudo).filter(|_| number(is_masked) == 0).map(|pseudo| (key, pseudo)),
                );
            }
        }
        pseudos
    }

    /// Some cells of each row of a table. A table that the model lacks has no rows.
    pub(super) fn rows<const N: usize>(
        &self,
        table: &str,
        columns: [&str; N],
    ) -> Vec<[Option<Cell<'a>>; N]> {
        let Some(table) = self.matcher.assembly.tables().find(|each| each.name() == table) else {
            return Vec::new();
        };
        let positions = columns.map(|wanted| table.columns().position(|column| column == wanted));
        table.rows().map(|row| positions.map(|position| row.get(position?))).collect()
    }
}

/// Of a load or store that states it, whatever SEW is: `VLE32_V`, `VSSE8_V` or `VLM_V`.
fn element_width(opcode: &str) -> Option<i64> {
    let access =
        opcode.strip_prefix("VL").or_else(|| opcode.strip_prefix("VS"))?.strip_suffix("_V")?;
    if access == "M" {
        return Some(8);
    }
    let (width, rest) =
        leading_number(access.strip_prefix("SE").or_else(|| access.strip_prefix('E'))?)?;
    rest.is_empty().then_some(width)
}
