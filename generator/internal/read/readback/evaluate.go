package readback

import (
	"encoding"
	"fmt"
	"go/ast"
	"go/token"
	"reflect"
	"strconv"

	"github.com/azmend/azmend/generator/internal/emit"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

const tryNewer = "if a newer azmend wrote this, compare with that one"

// An evaluator turns the declarations of one package into values. It goes by reflection, as the emitter does.
type evaluator struct {
	files    *token.FileSet
	declared map[string]ast.Expr
	// known holds each name's value, which is invalid while it is being evaluated.
	known map[string]reflect.Value
}

func (e *evaluator) errorf(at ast.Node, format string, args ...any) error {
	return errorAt(e.files.Position(at.Pos()), fmt.Errorf(format, args...))
}

func errorAt(at token.Position, err error) error {
	return &textfile.Error{File: at.Filename, Line: at.Line, Column: at.Column, Err: err}
}

// set gives v, which holds its zero value, the value of an expression.
func (e *evaluator) set(v reflect.Value, expr ast.Expr) error {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(expr.Value); err == nil && v.Kind() == reflect.String {
			return e.text(v, expr, text)
		}
	case *ast.Ident:
		if v.Kind() == reflect.Bool && (expr.Name == "true" || expr.Name == "false") {
			v.SetBool(expr.Name == "true")
			return nil
		}
		return e.named(v, expr)
	case *ast.SelectorExpr:
		if value, ok := emit.ConstantValue(v.Type(), expr.Sel.Name); ok {
			return e.text(v, expr, value)
		}
	case *ast.UnaryExpr:
		if expr.Op == token.AND && v.Kind() == reflect.Pointer {
			v.Set(reflect.New(v.Type().Elem()))
			return e.set(v.Elem(), expr.X)
		}
	case *ast.CompositeLit:
		switch v.Kind() {
		case reflect.Struct:
			return e.fields(v, expr)
		case reflect.Slice:
			return e.items(v, expr)
		}
	}
	return e.errorf(expr, "this is not a %s as azmend writes one", v.Type())
}

// text refuses a constant that this release would pass over, since the diff would then look clean.
func (e *evaluator) text(v reflect.Value, at ast.Node, value string) error {
	if constant, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); !ok {
		v.SetString(value)
	} else if err := constant.UnmarshalText([]byte(value)); err != nil {
		return e.errorf(at, "%w; %s", err, tryNewer)
	}
	return nil
}

func (e *evaluator) named(v reflect.Value, name *ast.Ident) error {
	value, ok := e.known[name.Name]
	switch {
	case e.declared[name.Name] == nil:
		return e.errorf(name, "%s is not declared; run azmend generate", name.Name)
	case !ok:
		e.known[name.Name] = reflect.Value{}
		value = reflect.New(v.Type()).Elem()
		if err := e.set(value, e.declared[name.Name]); err != nil {
			return err
		}
		e.known[name.Name] = value
	case !value.IsValid():
		return e.errorf(name, "%s refers to itself", name.Name)
	case value.Kind() != v.Kind() || !value.CanConvert(v.Type()):
		return e.errorf(name, "%s is not a %s", name.Name, v.Type())
	}
	v.Set(value.Convert(v.Type()))
	return nil
}

func (e *evaluator) fields(v reflect.Value, literal *ast.CompositeLit) error {
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			return e.errorf(element, "a field of %s has no name", v.Type())
		}
		name := fmt.Sprint(pair.Key)
		field := v.FieldByName(name)
		if !field.CanSet() {
			return e.errorf(pair, "%s has no field %s; %s", v.Type(), name, tryNewer)
		}
		if err := e.set(field, pair.Value); err != nil {
			return err
		}
	}
	return nil
}

func (e *evaluator) items(v reflect.Value, literal *ast.CompositeLit) error {
	v.Set(reflect.MakeSlice(v.Type(), len(literal.Elts), len(literal.Elts)))
	for i, element := range literal.Elts {
		if err := e.set(v.Index(i), element); err != nil {
			return err
		}
	}
	return nil
}
