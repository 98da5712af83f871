//! Part of the build script: checks the languages against English, and writes the Rust that
//! reaches their messages. The program itself holds none of this.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::serializer;

/// The language whose messages become methods, and whose comments declare the variables.
const ENGLISH: &str = "en";

/// So begins the name of a message that only other messages of its language use.
const PART: &str = "part-";

/// One `.ftl` file.
pub(crate) struct File {
    /// The name of its folder.
    pub(crate) tag: String,
    pub(crate) name: String,
    pub(crate) text: String,
}

/// The messages of one language, by name.
type Messages<'a> = BTreeMap<&'a str, ast::Message<&'a str>>;

/// The Rust source for these files, or their first fault.
pub(crate) fn rust_source(files: &[File]) -> Result<String, String> {
    let mut languages: BTreeMap<&str, Messages> = BTreeMap::new();
    for file in files {
        let messages = languages.entry(&file.tag).or_default();
        parse(&file.text, messages)
            .map_err(|fault| format!("{}/{}: {fault}", file.tag, file.name))?;
    }
    let english = languages.get(ENGLISH).ok_or("there is no English")?;

    let mut source = String::new();
    for (tag, messages) in &languages {
        let quoted = check(messages, english).map_err(|fault| format!("{tag}: {fault}"))?;
        source += &catalogue(tag, messages, &quoted);
    }
    source += "#[allow(clippy::too_many_arguments, reason = \"one for each variable\")]\n";
    source += "impl Language {\n";
    for (name, message) in english {
        if !name.starts_with(PART) {
            source += &method(name, &declared_variables(message));
        }
    }
    Ok(source + "}\n")
}

fn parse<'a>(text: &'a str, messages: &mut Messages<'a>) -> Result<(), String> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("line {line}: {}", errors[0])
    })?;
    for entry in resource.body {
        match entry {
            Entry::Message(message) => {
                let name = message.id.name;
                if messages.insert(name, message).is_some() {
                    return Err(format!("`{name}` is defined twice in this language"));
                }
            }
            Entry::Term(term) => return Err(format!("make `-{}` a `{PART}…`", term.id.name)),
            _ => {}
        }
    }
    Ok(())
}

/// Those of the comment's lines that read `$variable: what it is`, in their order.
fn declared_variables<'a>(message: &ast::Message<&'a str>) -> Vec<&'a str> {
    let mut variables = Vec::new();
    for line in message.comment.iter().flat_map(|comment| &comment.content) {
        if let Some(declaration) = line.strip_prefix('$') {
            variables.extend(declaration.split([':', ' ']).next());
        }
    }
    variables
}

/// Returns the names of the messages that others refer to.
fn check<'a>(messages: &'a Messages, english: &'a Messages) -> Result<BTreeSet<&'a str>, String> {
    let mut quoted = BTreeSet::new();
    for (name, original) in english {
        if name.starts_with(PART) {
            continue;
        }
        let mut uses = Uses { messages, variables: BTreeSet::new(), names: BTreeSet::new() };
        uses.add_message(name)?;
        let declared = declared_variables(original);
        if let Some(unknown) = uses.variables.iter().find(|used| !declared.contains(used)) {
            return Err(format!(
                "`{name}` uses ${unknown}, but the English one has no line `# ${unknown}: …` over it"
            ));
        }
        uses.names.remove(name);
        quoted.extend(uses.names);
    }
    for name in messages.keys() {
        if name.starts_with(PART) {
            if !quoted.contains(name) {
                return Err(format!("no message uses `{name}`"));
            }
        } else if !english.contains_key(name) {
            return Err(format!("`{name}` is not among the English messages"));
        }
    }
    Ok(quoted)
}

/// What one message uses, with all the messages that it refers to.
struct Uses<'a> {
    messages: &'a Messages<'a>,
    variables: BTreeSet<&'a str>,
    names: BTreeSet<&'a str>,
}

impl<'a> Uses<'a> {
    fn add_message(&mut self, name: &'a str) -> Result<(), String> {
        let Some(ast::Message { value: Some(pattern), .. }) = self.messages.get(name) else {
            return Err(format!("`{name}` is missing"));
        };
        let is_new = self.names.insert(name);
        if is_new { self.add_pattern(pattern) } else { Ok(()) }
    }

    fn add_pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Result<(), String> {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression)?;
            }
        }
        Ok(())
    }

    fn add_expression(&mut self, expression: &'a Expression<&'a str>) -> Result<(), String> {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                for variant in variants {
                    self.add_pattern(&variant.value)?;
                }
                self.add_inline(selector)
            }
        }
    }

    fn add_inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Result<(), String> {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                self.add_message(id.name)?;
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression)?,
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::TermReference { id, .. }
            | InlineExpression::FunctionReference { id, .. } => {
                return Err(format!("`{}`: there are no attributes, terms or functions", id.name));
            }
        }
        Ok(())
    }
}

/// The text of a message that has nothing to fill in or to choose.
fn plain_text(message: &ast::Message<&str>) -> Option<String> {
    let mut text = String::new();
    for element in &message.value.as_ref()?.elements {
        let PatternElement::TextElement { value } = element else { return None };
        text += value;
    }
    Some(text)
}

/// A static that holds all the messages of a language.
fn catalogue(tag: &str, messages: &Messages, quoted: &BTreeSet<&str>) -> String {
    let mut plain = String::new();
    let mut body = Vec::new();
    for (name, message) in messages {
        match plain_text(message) {
            Some(text) if !quoted.contains(name) => plain += &format!("{name}={text}\0"),
            _ => body.push(Entry::Message(ast::Message { comment: None, ..message.clone() })),
        }
    }
    let fluent = serializer::serialize(&ast::Resource { body });
    let name = tag.to_uppercase().replace('-', "_");
    format!("static {name}: Catalogue = Catalogue::new({tag:?}, {plain:?}, {fluent:?});\n")
}

fn method(name: &str, variables: &[&str]) -> String {
    let mut parameters = String::new();
    let mut pairs = String::new();
    for variable in variables {
        let parameter = variable.replace('-', "_");
        parameters += &format!(", r#{parameter}: impl Variable");
        pairs += &format!("({variable:?}, &r#{parameter}), ");
    }
    let method = name.replace('-', "_");
    format!(
        "    pub(crate) fn {method}(self{parameters}) -> String {{\n        \
         self.catalogue().format({name:?}, &[{pairs}])\n    }}\n"
    )
}
