//! Finds the brace that has lost its partner.
//!
//! Counting blames the outermost one, since each inner brace takes the partner of the next one out.
//! So every brace that could be the one is scored by how much better the others would then pair up,
//! going by indentation and by comments such as `} // Predicates = [HasFP]`.

use schedgen_ast::UnmatchedBrace;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;

use crate::codes::SYNTAX_ERROR;
use crate::token::Kind;
use crate::view::SyntaxView;

// The weights of the evidence.
const ALIGNED: i32 = 3;
const SET_IN_ALIKE: i32 = 1;
const NAMED_IN_COMMENT: i32 = 4;
const COMMENT_ON_ANOTHER: i32 = -1;
const SEEMS_TO_END: i32 = 2;
const AROUND_MISFIT: i32 = 4;

/// How much of a head or a comment is compared, in bytes.
const LONGEST_CAPTION: usize = 300;

struct Brace<'t> {
    span: Span,
    opens: bool,
    line: usize,
    starts_line: bool,
    /// Of its own line, and of the line on which its statement starts.
    indents: [usize; 2],
    /// The statement up to a `{`, or the comment after a `}`.
    caption: &'t str,
    /// Whether the statement after a `{`, or the one before a `}`, is set in.
    is_set_in: Option<bool>,
    /// Of a `{`: a statement inside looks as if it should follow. It is set in less than the first,
    /// or is a `let` of the same field. Or the comment of its `}` is still there.
    seems_to_end: bool,
}

/// Gives `None` if the braces match, or if the view's errors already say what is wrong.
pub(crate) fn find_in(view: &SyntaxView) -> Option<UnmatchedBrace> {
    let mut braces = braces(view);
    let open_braces: isize = braces.iter().map(|brace| if brace.opens { 1 } else { -1 }).sum();
    let faults = view.faults;
    let is_recovered = faults.unclosed_records as isize == open_braces
        && faults.unclosed_records == view.errors.len();
    if open_braces == 0 || is_recovered || faults.has_unclosed_token {
        return None;
    }
    let file_start = view.pieces.first()?.span;
    if open_braces > 0 {
        let (outermost, culprit) = blame(&braces, true, faults.first_misfit)?;
        let mut error = never_closed(culprit.span);
        if culprit.span != outermost.span {
            error = error.label("going by the layout, this is the one with no `}`");
        }
        if let Some(misfit) = faults.first_misfit.filter(|misfit| misfit.start > culprit.span.start)
        {
            error = error.also(misfit, "this cannot stand inside it");
        }
        return Some(UnmatchedBrace {
            error,
            doubtful_from: view.statement_at(outermost.span.start).unwrap_or(file_start),
        });
    }
    braces.reverse();
    let (outermost, culprit) = blame(&braces, false, faults.first_misfit)?;
    let mut error = Diagnostic::new(&SYNTAX_ERROR, culprit.span, "this `}` closes nothing")
        .label("it has no `{`")
        .help("remove it, or add the `{` that it should close");
    if culprit.span != outermost.span {
        error = error.label("going by the layout, this is the one with no `{`");
    }
    if let Some(misfit) = faults.first_misfit.filter(|misfit| misfit.start < culprit.span.start) {
        error = error.also(misfit, "a `{` may be missing before this");
    }
    Some(UnmatchedBrace { error, doubtful_from: file_start })
}

pub(crate) fn never_closed(open: Span) -> Diagnostic {
    Diagnostic::new(&SYNTAX_ERROR, open, "this `{` is never closed")
        .label("it has no `}`")
        .help("add the `}` that ends it, or remove it")
}

fn braces(view: &SyntaxView) -> Vec<Brace<'_>> {
    let (mut braces, mut open) = (Vec::<Brace>::new(), Vec::<usize>::new());
    // `last_indent` is that of the last line that started a statement or closed a block.
    let (mut line, mut indent, mut last_indent) = (0, 0, 0);
    let (mut head, mut head_indent) =
        (view.pieces.first().map(|piece| piece.span).unwrap_or_default(), 0);
    for (index, piece) in view.pieces.iter().enumerate() {
        let margin = view.space_before(index).rsplit_once(['\n', '\r']).map(|(_, margin)| margin);
        if let Some(margin) = margin {
            line += 1;
            indent = margin.len() + 7 * margin.matches('\t').count();
        }
        if piece.kind.starts_statement() {
            (head, head_indent, last_indent) = (piece.span, indent, indent);
            if let Some(&innermost) = open.last() {
                let block = &mut braces[innermost];
                let is_set_in = margin.is_none() || indent > block.indents[1];
                let field = view.pieces.get(index + 1).map(|next| view.text(next.span));
                let is_same_let = piece.kind == Kind::Let
                    && block.caption.starts_with("let")
                    && words(block.caption).nth(1) == field;
                block.seems_to_end |=
                    (*block.is_set_in.get_or_insert(is_set_in) || is_same_let) && !is_set_in;
            }
        }
        if let (Kind::Comment, Some(_), Some(&innermost)) = (piece.kind, margin, open.last()) {
            let block = &mut braces[innermost];
            block.seems_to_end |= block.is_set_in.is_some()
                && agreement(clipped(view.text(piece.span)), block.caption) == NAMED_IN_COMMENT;
        }
        let caption = match piece.kind {
            Kind::LBrace => {
                open.push(braces.len());
                head.to(piece.span)
            }
            Kind::RBrace => {
                open.pop();
                let next = view.pieces.get(index + 1).filter(|next| next.kind == Kind::Comment);
                let trailing =
                    next.filter(|_| !view.space_before(index + 1).contains(['\n', '\r']));
                trailing.map_or(piece.span, |comment| comment.span)
            }
            _ => continue,
        };
        braces.push(Brace {
            span: piece.span,
            opens: piece.kind == Kind::LBrace,
            line,
            starts_line: margin.is_some(),
            indents: [indent, head_indent],
            caption: clipped(view.text(caption)),
            is_set_in: (piece.kind == Kind::RBrace)
                .then_some(margin.is_none() || last_indent > indent),
            seems_to_end: false,
        });
        if margin.is_some() {
            last_indent = indent;
        }
    }
    braces
}

/// The brace that counting leaves over, and the one most likely at fault. To find a `}`, the braces
/// come in reverse, so that each pair starts with its brace of the kind that is sought.
fn blame<'b, 't>(
    braces: &'b [Brace<'t>],
    opens: bool,
    misfit: Option<Span>,
) -> Option<(&'b Brace<'t>, &'b Brace<'t>)> {
    let (mut partners, mut stack) = (vec![0; braces.len()], Vec::new());
    let mut around_misfit = None;
    for (index, brace) in braces.iter().enumerate() {
        if brace.opens == opens {
            stack.push(index);
        } else if let Some(first) = stack.pop() {
            partners[first] = index;
        }
        let is_reached =
            |misfit: Span| if opens { brace.span <= misfit } else { brace.span >= misfit };
        if misfit.is_some_and(is_reached) {
            around_misfit = stack.last().copied();
        }
    }
    let left_over = stack.pop()?;
    // That the one left over has no place in the grammar says nothing new.
    let around_misfit = around_misfit.filter(|_| misfit != Some(braces[left_over].span));
    let score = |index: usize, gain: i32| {
        gain + SEEMS_TO_END * i32::from(braces[index].seems_to_end)
            + AROUND_MISFIT * i32::from(around_misfit == Some(index))
    };
    let (mut culprit, mut best) = (left_over, score(left_over, 0));
    // If a brace is the one, its partner passes to the brace around it, and so on outwards.
    let mut path = vec![(left_over, 0)];
    for (index, brace) in braces.iter().enumerate().skip(left_over + 1) {
        if brace.opens != opens {
            path.pop();
            continue;
        }
        let (outer, outer_gain) = *path.last()?;
        let partner = &braces[partners[index]];
        let gain = outer_gain + fit(&braces[outer], partner) - fit(brace, partner);
        path.push((index, gain));
        if score(index, gain) > best {
            (culprit, best) = (index, score(index, gain));
        }
    }
    Some((&braces[left_over], &braces[culprit]))
}

/// How much two braces look like a pair.
fn fit(one: &Brace, other: &Brace) -> i32 {
    let (open, close) = if one.opens { (one, other) } else { (other, one) };
    let is_aligned =
        open.line == close.line || close.starts_line && open.indents.contains(&close.indents[0]);
    ALIGNED * i32::from(is_aligned)
        + SET_IN_ALIKE * i32::from(open.is_set_in == close.is_set_in)
        + agreement(close.caption, open.caption)
}

/// How much of a comment repeats the head of a statement.
fn agreement(comment: &str, head: &str) -> i32 {
    let shared = words(comment).filter(|word| words(head).any(|own| own == *word)).count();
    match (shared, words(comment).count()) {
        (_, 0) => 0,
        (0, _) => COMMENT_ON_ANOTHER,
        (_, all) => NAMED_IN_COMMENT * shared as i32 / all as i32,
    }
}

fn clipped(caption: &str) -> &str {
    caption.get(..caption.len().min(LONGEST_CAPTION)).unwrap_or_default()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| word.starts_with(char::is_alphabetic))
}
